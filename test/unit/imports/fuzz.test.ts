import { expect, test } from "vitest";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { seededRandom } from "#test/bench/random.ts";
import { DAMAGED_FILES } from "#test/support/damaged-files.ts";
import { preview } from "./preview.ts";

test.each(Object.keys(DAMAGED_FILES))("a damaged %s file is read or refused", (format) => {
  const random = seededRandom(15);
  const results = new Set();
  for (let run = 0; run < 300; run++) {
    try {
      preview(DAMAGED_FILES[format](random, 600));
      results.add("read");
    } catch (error) {
      if (!(error instanceof Problem && error.status < 500)) throw error;
      results.add("refused");
    }
  }
  expect([...results].sort()).toEqual(["read", "refused"]);
});
