import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { StackClient } from "#test/support/stack-client.ts";
import { runMainJob } from "./main-job.ts";

// Installs Verandah as a user would, in an empty folder outside the checkout, and uses it there.

const scratch = mkdtempSync(join(tmpdir(), "verandah-package-"));

// Nothing that `npm run` has set may lead back to the checkout, and no AWS account may be reached.
const inherited = Object.entries(process.env).filter(
  ([name]) =>
    !/^(npm_(?!config_(registry|cache|userconfig)$)|AWS_|DATA_DIR|DYNAMODB_|STRIPE_|BEDROCK_)/.test(
      name,
    ),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: process.env.PATH.split(":")
    .filter((path) => !path.includes("node_modules"))
    .join(":"),
  PORT: "0",
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
  AWS_EC2_METADATA_DISABLED: "true",
};

function run(cwd, command, ...args) {
  console.log(`$ ${command} ${args.join(" ")}`);
  execFileSync(command, args, { cwd, env, stdio: "inherit" });
}

/** `--no` stops npx from fetching a package of that name if the install has left no command. */
const VERANDAH = ["--no", "--", "verandah"];

const SOURCES = {
  pack() {
    run(PACKAGE_ROOT, "npm", "pack", "--loglevel=warn", "--pack-destination", scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith(".tgz")),
    );
  },
  /** The last commit, without what is uncommitted. */
  git: () => `git+${pathToFileURL(PACKAGE_ROOT).href.replace(/\/$/, "")}`,
};

async function whileRunning(cwd, use) {
  // In a process group of its own, because npx does not pass a signal on to the command.
  const stdio = ["ignore", "pipe", "inherit"];
  const child = spawn("npx", [...VERANDAH, "start"], { cwd, env, stdio, detached: true });
  const closed = once(child, "close");
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /running at (\S+)/.exec(line)?.[1];
      if (url) return await use(url);
    }
    throw new Error("verandah start ended without giving its address");
  } finally {
    child.stdout.resume();
    if (child.exitCode === null) process.kill(-child.pid, "SIGTERM");
    await closed;
  }
}

/** With no credentials it stops before any request, having read this folder's settings. */
function checkDoctor(cwd) {
  mkdirSync(join(cwd, "environments"));
  writeFileSync(join(cwd, "environments/dev.json"), "{}");
  const options = { cwd, env, encoding: "utf8" };
  const { stdout } = spawnSync("npx", [...VERANDAH, "doctor", "--env", "dev"], options);
  assert.match(stdout, /ok +Settings +\S+environments.dev\.json.*FAIL +Credentials/s);
}

try {
  const chosen = process.argv.slice(2);
  for (const name of chosen.length > 0 ? chosen : Object.keys(SOURCES)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    run(folder, "npm", "install", "--prefix", ".", "--no-audit", "--no-fund", SOURCES[name]());
    await whileRunning(folder, async (url) => {
      await runMainJob(await new StackClient().connect(url));
      run(folder, "npx", ...VERANDAH, "smoke", url);
    });
    checkDoctor(folder);
    console.log(`Installed from ${name}, it ran the main job.\n`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
