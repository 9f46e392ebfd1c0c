import { DAY_MS, HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import type { Listing, OpenHome } from "./listing.ts";

type Visibility = Pick<Listing, "status" | "moderation">;
type Dates = Pick<Listing, "listed_at" | "created_at">;

const NEW_FOR_MS = 7 * DAY_MS;

export function isPublicStatus(status: string): boolean {
  return status !== "draft" && status !== "withdrawn";
}

/** Whether anyone but the owner may see it. */
export function isPublic({ status, moderation }: Visibility): boolean {
  return !moderation && isPublicStatus(status);
}

export function isSearchable({ status, moderation }: Visibility): boolean {
  return !moderation && status === "for_sale";
}

export function isOnMarket({ status }: Pick<Listing, "status">): boolean {
  return status === "for_sale" || status === "under_contract";
}

/** Kept from buyers until an administrator has reviewed it. */
export function isHeld({ moderation }: Pick<Listing, "moderation">): boolean {
  return moderation?.held === true;
}

/** Taken down in its own right, and not just held, or hidden along with its seller's account. */
export function isTakenDown({ moderation }: Pick<Listing, "moderation">): boolean {
  return moderation !== null && !moderation.with_account && !moderation.held;
}

/** When the home first went on sale, or when its draft was made if it never has. */
export function listedAt({ listed_at, created_at }: Dates): string {
  return listed_at ?? created_at;
}

export function isNew(listing: Dates, now = new Date()): boolean {
  return now.getTime() - Date.parse(listedAt(listing)) < NEW_FOR_MS;
}

/** An open home with no stated end is taken to last an hour. */
export function openHomeEnd({ start_time, end_time }: Omit<OpenHome, "id">): string {
  return end_time ?? isoAfter(HOUR_MS, start_time);
}

export function comingOpenHomes(openHomes: OpenHome[], now = new Date()): OpenHome[] {
  return openHomes.filter((openHome) => Date.parse(openHomeEnd(openHome)) > now.getTime());
}
