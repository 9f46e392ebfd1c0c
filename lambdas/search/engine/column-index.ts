import { firstIndex } from "./first-index.ts";
import { flipAll, flipRow, type RowSet, rowSetLength } from "./row-set.ts";

// Finds the rows whose value is in a range without reading the whole column. The rows are sorted by
// value, so a range is the rows before its end, less the rows before its start. Row sets are kept
// for 32 evenly spaced prefixes, and any other prefix is one of those plus a few rows.

export type Column = Float64Array | Uint32Array | Uint8Array;

/** Both ends are included. */
export type Range = [least: number, most: number];

type ColumnIndex = {
  /** Ascending, without NaN. */
  values: Float64Array;
  /** The row of each value. */
  rows: Uint32Array;
  step: number;
  /** The first `0`, `step`, `2 * step`… of `rows`. */
  prefixes: RowSet[];
};

const STEPS = 32;

const indexes = new WeakMap<Column, ColumnIndex>();

function buildIndex(column: Column): ColumnIndex {
  // NaN sorts last. A sort with no comparator is several times quicker, so rows are placed after it.
  const sorted = new Float64Array(column).sort();
  const count = firstIndex(sorted.length, (at) => Number.isNaN(sorted[at]));
  const values = sorted.subarray(0, count);
  const nextPlace = new Map<number, number>();
  for (let at = 0; at < count; at++) {
    if (values[at] !== values[at - 1]) nextPlace.set(values[at] ?? 0, at);
  }
  const rows = new Uint32Array(count);
  column.forEach((value, row) => {
    const at = nextPlace.get(value);
    if (at === undefined) return;
    rows[at] = row;
    nextPlace.set(value, at + 1);
  });

  const step = Math.ceil(count / STEPS) || 1;
  const prefix = new Uint32Array(rowSetLength(column.length));
  const prefixes = [prefix.slice()];
  for (let end = step; end <= count; end += step) {
    flipRun(prefix, rows, end - step, end);
    prefixes.push(prefix.slice());
  }
  return { values, rows, step, prefixes };
}

function flipRun(set: RowSet, rows: Uint32Array, from: number, to: number): void {
  for (let at = from; at < to; at++) flipRow(set, rows[at] ?? 0);
}

function flipPrefix(set: RowSet, { rows, step, prefixes }: ColumnIndex, length: number): void {
  const steps = Math.floor(length / step);
  flipAll(set, prefixes[steps] ?? new Uint32Array());
  flipRun(set, rows, steps * step, length);
}

/** The ranges must not overlap. NaN is in none. A column is indexed when it is first asked about. */
export function rowsInRanges(column: Column, ranges: Range[]): RowSet {
  const index = indexes.get(column) ?? buildIndex(column);
  indexes.set(column, index);
  const { values, rows, step } = index;
  const set = new Uint32Array(rowSetLength(column.length));
  for (const [least, most] of ranges) {
    const from = firstIndex(values.length, (at) => (values[at] ?? 0) >= least);
    const to = firstIndex(values.length, (at) => (values[at] ?? 0) > most);
    if (to - from <= 2 * step) flipRun(set, rows, from, to);
    else for (const length of [from, to]) flipPrefix(set, index, length);
  }
  return set;
}

/** For a column of whole numbers, where neighbours can be looked up as one range. */
export function rowsEqualTo(column: Column, values: number[]): RowSet {
  const ranges: Range[] = [];
  for (const value of Int32Array.from(values).sort()) {
    const last = ranges.at(-1);
    if (last && value <= last[1] + 1) last[1] = value;
    else ranges.push([value, value]);
  }
  return rowsInRanges(column, ranges);
}
