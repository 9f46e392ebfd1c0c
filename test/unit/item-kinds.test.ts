import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "#lib/paths.ts";

const definition = (properties) => `
  import { z } from "zod";
  import { Entity } from "#lambdas/platform/table/entity.ts";
  export const notes = new Entity({
    ${properties},
    schema: z.object({ id: z.string() }),
    key: ({ id }) => ({ pk: id, sk: "NOTE" }),
  });`;

test("the type checker refuses a kind of item with no owner, or one that is not listed", () => {
  mkdirSync(fromRoot(".cache"), { recursive: true });
  const folder = mkdtempSync(fromRoot(".cache/kinds-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "tsconfig.json": JSON.stringify({ extends: fromRoot("tsconfig.json"), include: ["."] }),
    "sound.ts": definition('kind: "upload", owner: { type: "site" }'),
    "ownerless.ts": definition('kind: "upload"'),
    "unlisted.ts": definition('kind: "note", owner: { type: "site" }'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const tsc = fromRoot("node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  expect(stdout.match(/^\S+\(\d+,\d+\): error.*/gm)).toEqual([
    expect.stringMatching(/^ownerless\.ts.*'owner' is missing/),
    expect.stringMatching(/^unlisted\.ts.*"note"/),
  ]);
});
