// Installs the dependencies where they are missing or out of date. It runs before any of them
// exist, so it is plain JavaScript and uses only Node.
import { spawnSync } from "node:child_process";
import { lstatSync, readFileSync } from "node:fs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Verandah needs Node 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}

function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

function installedVersion(path) {
  try {
    return readJson(`${path}/package.json`).version;
  } catch {
    return null;
  }
}

// Optional packages are other platforms' binaries, and bundled ones come inside their parent.
const outdated = Object.entries(readJson("package-lock.json").packages).filter(
  ([path, { version, optional, inBundle }]) =>
    path && !optional && !inBundle && installedVersion(path) !== version,
);

if (outdated.length > 0 && lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
  console.warn(`node_modules is a link, so it is left alone. It lacks ${outdated[0][0]}.`);
} else if (outdated.length > 0) {
  console.log("Installing dependencies…");
  // No dependency needs an install script, and the build that follows is the package's own.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
