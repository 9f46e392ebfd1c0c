import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsEqualTo, rowsInRanges } from "#lambdas/search/engine/column-index.ts";
import { listRows } from "#lambdas/search/engine/row-set.ts";

const figure = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.constantFrom(-0, 0.5, Infinity));
const anyColumn = fc
  .array(fc.oneof({ arbitrary: figure, weight: 5 }, fc.constant(Number.NaN)), {
    maxLength: 400,
    size: "max",
  })
  .map((values) => Float64Array.from(values));

const rowsWhere = (column, passes) => [...column.keys()].filter((row) => passes(column[row]));

test("a range finds the rows that reading the column would", () => {
  fc.assert(
    fc.property(anyColumn, figure, figure, (column, least, most) => {
      expect([...listRows(rowsInRanges(column, [[least, most]]))]).toEqual(
        rowsWhere(column, (value) => value >= least && value <= most),
      );
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a list of values finds the rows with any of them, however often one is given", () => {
  const codes = fc.uint8Array({ max: 12, maxLength: 400, size: "max" });
  fc.assert(
    fc.property(codes, fc.array(fc.nat(13)), (column, values) => {
      expect([...listRows(rowsEqualTo(column, values))]).toEqual(
        rowsWhere(column, (value) => values.includes(value)),
      );
    }),
    { seed: 4, numRuns: 300 },
  );
});
