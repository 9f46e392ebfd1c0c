import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, PACKAGE_ROOT, WEB_ROOT } from "#local/paths.ts";

export const SERVER_SOURCES = ["bin", "domain", "lambdas", "lib", "local"];
const WEB_SOURCES = ["web", "domain", "vite.config.ts"];
const SHARED_SOURCES = ["package-lock.json", "scripts"];

/**
 * These packages stay out of the bundle, because they hold native code or read files of their own.
 * The rest are bundled, which makes the stack and each function start much sooner.
 */
const EXTERNAL = ["sharp", "dynalite", "cognito-local", "@20minutes/s3rver"];
const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

function currentCommit(): string {
  try {
    return execFileSync("git", ["rev-parse", "HEAD"], { cwd: PACKAGE_ROOT, stdio: "pipe" })
      .toString()
      .trim();
  } catch {
    return "unknown";
  }
}

/** Changes whenever a file under `sources` is added, removed or edited. */
async function fingerprint(sources: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const source of [...sources, ...SHARED_SOURCES].map((name) => join(PACKAGE_ROOT, name))) {
    const inside = (await stat(source)).isDirectory()
      ? await readdir(source, { recursive: true })
      : [""];
    for (const name of inside.sort()) {
      const { size, mtimeMs } = await stat(join(source, name));
      hash.update(`${name} ${size} ${mtimeMs}\n`);
    }
  }
  return hash.digest("hex");
}

async function unlessCurrent(
  stampFile: string,
  stamp: string,
  build: () => Promise<void>,
): Promise<void> {
  if ((await readFile(stampFile, "utf8").catch(() => null)) === stamp) return;
  await mkdir(DIST, { recursive: true });
  await rm(stampFile, { force: true });
  await build();
  await writeFile(stampFile, stamp);
}

/** The `verandah` command, the functions and their worker, as flat files in `dist/`. */
export async function buildServer(): Promise<void> {
  const commit = currentCommit();
  await unlessCurrent(
    join(DIST, ".stamp"),
    commit + (await fingerprint(SERVER_SOURCES)),
    async () => {
      const { build } = await import("esbuild");
      const functions = await readdir(join(PACKAGE_ROOT, "lambdas/functions"));
      const { metafile } = await build({
        absWorkingDir: PACKAGE_ROOT,
        entryPoints: [
          { in: "bin/verandah.ts", out: "verandah" },
          { in: "local/functions/worker.ts", out: "worker" },
          ...functions.map((file) => ({
            in: `lambdas/functions/${file}`,
            out: `function-${file.replace(".ts", "")}`,
          })),
        ],
        outdir: DIST,
        bundle: true,
        splitting: true,
        external: EXTERNAL,
        mainFields: ["module", "main"],
        banner: { js: REQUIRE_BANNER },
        platform: "node",
        format: "esm",
        target: "node20",
        sourcemap: true,
        metafile: true,
        define: { BUILD_COMMIT: JSON.stringify(commit) },
      });
      for (const file of await readdir(DIST)) {
        if (/\.js(\.map)?$/.test(file) && !metafile.outputs[`dist/${file}`])
          await rm(join(DIST, file));
      }
    },
  );
}

export async function buildWeb(): Promise<void> {
  await unlessCurrent(join(WEB_ROOT, ".stamp"), await fingerprint(WEB_SOURCES), async () => {
    console.error("Building the web app…");
    // In a process of its own, because a test runner's NODE_ENV would give React's debug build.
    execFileSync(
      process.execPath,
      ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"],
      {
        cwd: PACKAGE_ROOT,
        env: { ...process.env, NODE_ENV: "production" },
        stdio: ["ignore", process.stderr, process.stderr],
      },
    );
  });
}
