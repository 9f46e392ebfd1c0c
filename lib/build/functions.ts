import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { FUNCTION_NAMES, type FunctionName } from "#domain/deployment/functions.ts";
import { fromRoot } from "#lib/paths.ts";
import { stageSharp } from "./sharp.ts";

export type Bundle = {
  directory: string;
  /** True where it carries sharp's x86_64 binaries. */
  native: boolean;
  /** The source files that went into it, relative to the project. */
  sources: string[];
  /** What a cold start loads. The rest waits for an `import()`. */
  atStart: { files: string[]; sources: string[] };
};

export type Bundles = Record<FunctionName, Bundle>;

/** CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE_SHIM =
  "import { createRequire as createBundleRequire } from 'node:module';" +
  "const require = createBundleRequire(import.meta.url);";

/** `z` holds zod's messages in every language, which would be a fifth of each cold start's code. */
const ZOD_IN_ENGLISH: Plugin = {
  name: "zod-in-english",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

function loadedAtStart({ outputs }: Metafile, entry: string): Bundle["atStart"] {
  const files = new Set(Object.keys(outputs).filter((file) => outputs[file]?.entryPoint === entry));
  for (const file of files) {
    for (const { path, kind, external } of outputs[file]?.imports ?? [])
      if (kind === "import-statement" && !external) files.add(path);
  }
  return {
    files: [...files].map((file) => fromRoot(file)),
    sources: [...files].flatMap((file) => Object.keys(outputs[file]?.inputs ?? {})),
  };
}

/** The AWS SDK is bundled too, so that Lambda runs the version that was tested. */
export async function bundleEntry(entry: string, directory: string): Promise<Bundle> {
  const { metafile } = await build({
    absWorkingDir: fromRoot(),
    entryPoints: { index: entry },
    outdir: directory,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    // In one file, the code behind an `import()` would still be read and parsed at every start.
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    // Using the SDK's ES modules lets the bundler drop unused commands.
    mainFields: ["module", "main"],
    external: ["sharp"],
    plugins: [ZOD_IN_ENGLISH],
    banner: { js: REQUIRE_SHIM },
    metafile: true,
  });
  const native = Object.values(metafile.outputs).some(({ imports }) =>
    imports.some(({ path }) => path === "sharp"),
  );
  if (native) stageSharp(directory);
  return {
    directory,
    native,
    sources: Object.keys(metafile.inputs),
    atStart: loadedAtStart(metafile, entry),
  };
}

export async function bundleFunctions(outDirectory: string): Promise<Bundles> {
  rmSync(outDirectory, { recursive: true, force: true });
  const bundles = FUNCTION_NAMES.map(async (name) => [
    name,
    await bundleEntry(`lambdas/functions/${name}.ts`, join(outDirectory, name)),
  ]);
  return Object.fromEntries(await Promise.all(bundles));
}
