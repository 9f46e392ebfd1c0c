import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "#lib/paths.ts";

const FOLDERS = readdirSync(fromRoot("lambdas"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Runs the real linter on a scratch project, in which each folder imports the given modules. */
function lint(imports: Record<string, string[]>) {
  const root = mkdtempSync(join(tmpdir(), "verandah-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ["biome.json", "lambdas/biome.jsonc", ".gitignore"]) {
    cpSync(fromRoot(file), join(root, file));
  }
  for (const [folder, modules] of Object.entries(imports)) {
    const file = join(root, "lambdas", folder, "sample.ts");
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, modules.map((module) => `import "${module}";\n`).join(""));
  }
  const biome = fromRoot("node_modules/@biomejs/biome/bin/biome");
  const { status, stdout } = spawnSync(
    process.execPath,
    [biome, "lint", "--reporter=github", "--max-diagnostics=none"],
    { cwd: root, encoding: "utf8" },
  );
  const errors = stdout.matchAll(
    /noRestrictedImports,file=.*?lambdas[\\/]([\w-]+)[\\/]sample\.ts,line=(\d+).*::(.*)/g,
  );
  const refused = [...errors].map(([, folder = "", line, message]) => ({
    folder,
    module: imports[folder]?.[Number(line) - 1],
    message,
  }));
  return { status, refused };
}

const moduleOf = (folder) => `#lambdas/${folder}/sample-module.ts`;

test("an import from a lower layer passes the linter", () => {
  const lower = [moduleOf("platform"), "#domain/limits.ts", "./store.ts"];
  expect(lint({ listings: lower })).toEqual({ status: 0, refused: [] });
});

test.each([moduleOf("search"), "../search/search.ts", "#local/stack.ts"])(
  "an import of %s from listings fails the linter",
  (module) => {
    expect(lint({ listings: [module] })).toMatchObject({ status: 1, refused: [{ module }] });
  },
);

test("every folder has a layer, and a new one is asked for its own", () => {
  const folders = [...FOLDERS, "newcomer"];
  const { refused } = lint(Object.fromEntries(folders.map((name) => [name, ["#web/main.tsx"]])));
  expect(refused).toHaveLength(folders.length);
  const unplaced = refused.filter(({ message }) => message?.includes("Give this folder a layer"));
  expect(unplaced.map(({ folder }) => folder)).toEqual(["newcomer"]);
});

test("the layers allow no cycle, and platform may import no other folder", () => {
  const { refused } = lint(
    Object.fromEntries(FOLDERS.map((name) => [name, FOLDERS.map(moduleOf)])),
  );
  const allowed = (folder) =>
    FOLDERS.filter(
      (other) =>
        other !== folder &&
        !refused.some((each) => each.folder === folder && each.module === moduleOf(other)),
    );
  expect(allowed("platform")).toEqual([]);
  // A cycle is impossible if each import leads to a folder that may import fewer.
  for (const folder of FOLDERS) {
    const notLower = allowed(folder).filter(
      (other) => allowed(other).length >= allowed(folder).length,
    );
    expect(notLower, folder).toEqual([]);
  }
});
