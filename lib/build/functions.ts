import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { FUNCTION_NAMES, type FunctionName } from "#domain/deployment/functions.ts";
import { fromRoot } from "#lib/paths.ts";
import { stageSharp } from "./sharp.ts";

export type Bundle = {
  directory: string;
  /** True where it carries sharp's x86_64 binaries. */
  native: boolean;
  /** The source files that went into it, relative to the project. */
  sources: string[];
};

export type Bundles = Record<FunctionName, Bundle>;

/** CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE_SHIM =
  "import { createRequire as createBundleRequire } from 'node:module';" +
  "const require = createBundleRequire(import.meta.url);";

/** The AWS SDK is bundled too, so that Lambda runs the version that was tested. */
async function bundleFunction(name: FunctionName, directory: string): Promise<Bundle> {
  const { metafile } = await build({
    absWorkingDir: fromRoot(),
    entryPoints: [`lambdas/functions/${name}.ts`],
    outfile: join(directory, "index.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    // Using the SDK's ES modules lets the bundler drop unused commands.
    mainFields: ["module", "main"],
    external: ["sharp"],
    banner: { js: REQUIRE_SHIM },
    metafile: true,
  });
  const native = Object.values(metafile.outputs).some(({ imports }) =>
    imports.some(({ path }) => path === "sharp"),
  );
  if (native) stageSharp(directory);
  return { directory, native, sources: Object.keys(metafile.inputs) };
}

export async function bundleFunctions(outDirectory: string): Promise<Bundles> {
  rmSync(outDirectory, { recursive: true, force: true });
  const bundles = FUNCTION_NAMES.map(async (name) => [
    name,
    await bundleFunction(name, join(outDirectory, name)),
  ]);
  return Object.fromEntries(await Promise.all(bundles));
}
