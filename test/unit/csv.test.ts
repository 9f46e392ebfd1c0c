import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv, unguardCell } from "#lambdas/platform/files/csv.ts";

const unit = fc.constantFrom(..."=+-@＝'\" ,;\t\r\nā1");

test("no text is written as a formula, and all of it reads back unchanged", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit }), { minLength: 2 }), (cells) => {
      const [read] = parse(toCsv([cells]), { bom: true });
      for (const cell of read) expect(cell).not.toMatch(/^\s*[=+\-@＝]/);
      expect(read.map(unguardCell)).toEqual(cells);
    }),
    { seed: 1 },
  );
});

test("numbers stay numbers, and null is an empty cell", () => {
  expect(toCsv([[-36.85, null, false]])).toBe("\uFEFF-36.85,,false\r\n");
});
