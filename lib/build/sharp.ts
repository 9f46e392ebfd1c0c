import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "#lib/paths.ts";

const BINARIES = ["@img/sharp-linux-x64", "@img/sharp-libvips-linux-x64"];

type Manifest = { version: string; dependencies: Record<string, string> };

function hasBinaries(modules: string): boolean {
  return BINARIES.every((name) => existsSync(join(modules, name)));
}

/** Installs sharp's Lambda binaries, once per version, on a machine that is not x86_64 Linux. */
function installForLambda(version: string): string {
  const directory = fromRoot(".cache", `sharp-${version}`);
  const modules = join(directory, "node_modules");
  if (hasBinaries(modules)) return modules;
  mkdirSync(directory, { recursive: true });
  const manifest = { dependencies: { sharp: version } };
  writeFileSync(join(directory, "package.json"), JSON.stringify(manifest));
  execSync("npm install --os=linux --cpu=x64 --libc=glibc --ignore-scripts", { cwd: directory });
  return modules;
}

/** Copies sharp, with its binaries for Lambda on x86_64, into a bundle's `node_modules`. */
export function stageSharp(bundle: string): void {
  const installed = fromRoot("node_modules");
  const sharp: Manifest = JSON.parse(readFileSync(join(installed, "sharp/package.json"), "utf8"));
  const modules = hasBinaries(installed) ? installed : installForLambda(sharp.version);
  // A dependency that npm nested inside sharp is copied with it.
  const hoisted = Object.keys(sharp.dependencies).filter(
    (name) => !existsSync(join(modules, "sharp/node_modules", name)),
  );
  for (const name of ["sharp", ...hoisted, ...BINARIES]) {
    cpSync(join(modules, name), join(bundle, "node_modules", name), {
      recursive: true,
      // Lambda does not follow symbolic links.
      dereference: true,
      filter: (path) => !path.endsWith(".bin"),
    });
  }
}
