import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "#domain/text/fold.ts";

test.each([
  ["Ōtāhuhu", "otahuhu"],
  ["Taupo\u0304", "taupo"],
  ["Arthur’s Pass", "arthurs pass"],
  ["Arthur's Pass", "arthurs pass"],
  ["  Richmond (Tasman), 2/14 St.", "richmond tasman 2 14 st"],
  ['*\\"🏠', ""],
])("%j folds to %j", (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test("folding twice changes nothing", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => fold(fold(text)) === fold(text)),
    { seed: 1 },
  );
});
