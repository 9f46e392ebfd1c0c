import { sum } from "#domain/market/statistics.ts";
import { DAY_MS, MINUTE_MS } from "#domain/time/duration.ts";
import type { Subtotal } from "./store.ts";
import type { Subject } from "./subject.ts";

function isInLastDay(minute: number): boolean {
  return minute * MINUTE_MS > Date.now() - DAY_MS;
}

/** A figure for a `lastDay` column. */
export function minuteOf(time: string | number): number {
  return Math.floor(new Date(time).getTime() / MINUTE_MS);
}

export function subtotalOf({ columns }: Subject, version: number, lines: number[][]): Subtotal {
  const now = minuteOf(Date.now());
  const totals = Object.values(columns).map((type, column) => {
    const figures = lines.map((line) => line[column] ?? 0);
    return type === "sum" ? sum(figures) : figures.filter(isInLastDay).map((time) => now - time);
  });
  return [version, now, totals];
}

/** Times age as they are read, so the passing of a day needs no write. */
export function addUp<Column extends string>(
  subject: Subject<Column>,
  subtotals: Subtotal[],
): Record<Column, number> {
  const totals = Object.keys(subject.columns).map((name, column) => {
    const counts = subtotals.map(([, minute, { [column]: total = 0 }]) =>
      Array.isArray(total) ? total.filter((age) => isInLastDay(minute - age)).length : total,
    );
    return [name, sum(counts)];
  });
  return Object.fromEntries(totals);
}
