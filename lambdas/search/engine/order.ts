import type { Sort } from "#domain/search/filters.ts";
import type { Segment } from "./segment.ts";
import type { Selection } from "./select.ts";

/** What the default order goes by. It is the order of the `byTierRank` index, read backwards. */
type Standing = { rank: number; createdAt: number; id: string };

/** A place in an order: lowest score first, and equal scores by standing. */
export type Position = Standing & { score: number };

/** Scores a segment's rows. Infinity leaves a row out. */
export type Scorer = (segment: Segment) => (row: number) => number;

export function compareStanding(a: Standing, b: Standing): number {
  return b.rank - a.rank || b.createdAt - a.createdAt || Number(a.id < b.id) - Number(a.id > b.id);
}

const UNPRICED_LAST = Number.MAX_SAFE_INTEGER;

function byPrice(direction: 1 | -1): Scorer {
  return ({ priceMin }) =>
    (row) => {
      const price = priceMin[row] ?? Number.NaN;
      return Number.isNaN(price) ? UNPRICED_LAST : direction * price;
    };
}

export const SORT_SCORERS: Record<Sort, Scorer> = {
  featured: () => () => 0,
  newest: (segment) => (row) => -(segment.createdAt[row] ?? 0),
  price_asc: byPrice(1),
  price_desc: byPrice(-1),
};

function standingOf({ rank, createdAt, ids }: Segment, row: number): Standing {
  return { rank: rank[row] ?? 0, createdAt: createdAt[row] ?? 0, id: ids[row] ?? "" };
}

/** The first `count` positions that follow `after`, found in one pass with no sort. */
export function firstPositions(
  selections: Selection[],
  scorer: Scorer,
  count: number,
  after?: Position,
): Position[] {
  return selections
    .flatMap((selection) => firstInSegment(selection, scorer, count, after))
    .sort((a, b) => a.score - b.score || compareStanding(a, b))
    .slice(0, count);
}

/** The first index below `length` that passes, or `length`. All after it must pass too. */
function firstIndex(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function firstInSegment(
  { segment, rows }: Selection,
  scorer: Scorer,
  count: number,
  after?: Position,
): Position[] {
  const scoreOf = scorer(segment);
  const floor = after?.score ?? -Infinity;
  const firstTiedRow = after
    ? firstIndex(segment.ids.length, (row) => compareStanding(standingOf(segment, row), after) > 0)
    : 0;
  const best: { score: number; row: number }[] = [];
  let ceiling = Infinity;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    const score = scoreOf(row);
    // Rows come in order of standing, so a tie always goes to the earlier one.
    if (score >= ceiling || score < floor || (score === floor && row < firstTiedRow)) continue;
    const at = best.findLastIndex((other) => other.score <= score) + 1;
    best.splice(at, 0, { score, row });
    if (best.length > count) best.pop();
    ceiling = best[count - 1]?.score ?? Infinity;
    if (scorer === SORT_SCORERS.featured && best.length === count) break;
  }
  return best.map(({ score, row }) => ({ score, ...standingOf(segment, row) }));
}
