export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The ISO time `ms` after `from`. */
export function isoAfter(ms: number, from: string | Date = new Date()): string {
  return new Date(new Date(from).getTime() + ms).toISOString();
}
