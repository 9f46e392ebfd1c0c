import type { Sort } from "#domain/search/filters.ts";
import { firstIndex } from "./first-index.ts";
import { listRows, nextRow } from "./row-set.ts";
import type { Segment } from "./segment.ts";
import type { Selection } from "./select.ts";

/** The default order: highest tier first, then the most recently listed, then by id. */
type Precedence = { rank: number; listedAt: number; id: string };

/** A place in an order: lowest score first, and equal scores by precedence. */
export type Position = Precedence & { score: number };

/** A column with a score for each selected row. Infinity leaves a row out. */
export type Scorer = (selection: Selection) => Float64Array;

type Score = (segment: Segment, row: number) => number;

export function scoringEach(score: Score): Scorer {
  return ({ segment, set }) => {
    const scores = new Float64Array(segment.ids.length);
    for (const row of listRows(set)) scores[row] = score(segment, row);
    return scores;
  };
}

/** For a score that is the same in every search. */
function scoringOnce(score: Score): Scorer {
  const columns = new WeakMap<Segment, Float64Array>();
  return ({ segment }) => {
    const scores =
      columns.get(segment) ??
      new Float64Array(segment.ids.length).map((_, row) => score(segment, row));
    columns.set(segment, scores);
    return scores;
  };
}

export function comparePrecedence(a: Precedence, b: Precedence): number {
  return b.rank - a.rank || b.listedAt - a.listedAt || Number(a.id < b.id) - Number(a.id > b.id);
}

const UNPRICED_LAST = Number.MAX_SAFE_INTEGER;

function byPrice(direction: 1 | -1): Scorer {
  return scoringOnce(({ priceMin }, row) => {
    const price = priceMin[row] ?? Number.NaN;
    return Number.isNaN(price) ? UNPRICED_LAST : direction * price;
  });
}

export const SORT_SCORERS: Record<Sort, Scorer> = {
  featured: scoringOnce(() => 0),
  newest: scoringOnce(({ listedAt }, row) => -(listedAt[row] ?? 0)),
  price_asc: byPrice(1),
  price_desc: byPrice(-1),
};

function precedenceOf({ rank, listedAt, ids }: Segment, row: number): Precedence {
  return { rank: rank[row] ?? 0, listedAt: listedAt[row] ?? 0, id: ids[row] ?? "" };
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
    .sort((a, b) => a.score - b.score || comparePrecedence(a, b))
    .slice(0, count);
}

type Scored = { score: number; row: number };

/** A function of its own, because a closure inside the loop over rows would allocate for each row. */
function insertInOrder(best: Scored[], scored: Scored): void {
  best.splice(best.findLastIndex(({ score }) => score <= scored.score) + 1, 0, scored);
}

function firstInSegment(
  selection: Selection,
  scorer: Scorer,
  count: number,
  after?: Position,
): Position[] {
  const { segment, set } = selection;
  const scores = scorer(selection);
  const floor = after?.score ?? -Infinity;
  const firstTiedRow = after
    ? firstIndex(
        segment.ids.length,
        (row) => comparePrecedence(precedenceOf(segment, row), after) > 0,
      )
    : 0;
  const best: Scored[] = [];
  let ceiling = Infinity;
  for (let row = nextRow(set, 0); row >= 0; row = nextRow(set, row + 1)) {
    const score = scores[row] ?? 0;
    // Rows come in order of precedence, so a tie always goes to the earlier one.
    if (score >= ceiling || score < floor || (score === floor && row < firstTiedRow)) continue;
    insertInOrder(best, { score, row });
    if (best.length > count) best.pop();
    ceiling = best[count - 1]?.score ?? Infinity;
    if (scorer === SORT_SCORERS.featured && best.length === count) break;
  }
  return best.map(({ score, row }) => ({ score, ...precedenceOf(segment, row) }));
}
