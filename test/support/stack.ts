import { execFile, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND_FILE } from "#local/paths.ts";
import { readSettings } from "#local/settings.ts";
import { StackClient } from "./stack-client.ts";

const INHERITED = [
  "PATH",
  "SystemRoot",
  "DYNAMODB_ENDPOINT",
  "AWS_REGION",
  "AWS_ACCESS_KEY_ID",
  "RECORD_AWS_CALLS",
];

/** Stacks with these settings can use copies of one data directory. */
export const DEMO_SETTINGS = { DEMO_DATA: "true", TABLE_NAME: "verandah-test-demo" };

/** Runs the built `verandah` command to its end. Never throws on an exit code. */
export function runCommand(args, variables = {}, input = "") {
  const env = { PATH: process.env.PATH, AWS_EC2_METADATA_DISABLED: "true", ...variables };
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [COMMAND_FILE, ...args],
      { env, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** `verandah start` in a process of its own, with its own data directory and table. */
export class TestStack extends StackClient {
  /** Everything that the process has printed, the functions' logs included. */
  output = "";
  #process = null;

  constructor(settings = {}) {
    super();
    this.settings = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      PORT: "0",
      DATA_DIR: mkdtempSync(join(tmpdir(), "verandah-")),
      TABLE_NAME: `verandah-test-${randomUUID()}`,
      DEMO_DATA: "false",
      SCHEDULES: "false",
      MAP_TILES: "false",
      ...settings,
    };
  }

  async start() {
    const child = fork(COMMAND_FILE, ["start"], { env: this.settings, execArgv: [], silent: true });
    this.#process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        this.output += chunk;
        // A function's errors explain a 500. Its warnings are expected by tests of faults.
        if (
          /"level":"ERROR"|crashed|^\w*Error/.test(chunk) &&
          !/Injected|The model failed|told to fail/.test(chunk)
        ) {
          process.stderr.write(chunk);
        }
      });
    }
    const [ready] = await Promise.race([once(child, "message"), once(child, "close")]);
    if (!ready?.url) throw new Error(`The stack did not start:\n${this.output}`);
    return this.connect(ready.url);
  }

  /** Ends the process and keeps its data. Answers the exit code. */
  async halt(signal = "SIGTERM") {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, "exit");
    return child?.exitCode;
  }

  /** On another port. Tokens name the old one, so sign members in again. */
  async restart(signal = "SIGTERM") {
    await this.halt(signal);
    return this.start();
  }

  /** Runs a `verandah` command on this stack's data, whether it is running or not. */
  command(args, input = "") {
    return runCommand(args, this.settings, input);
  }

  /** Ends the process and deletes its data. */
  async stop() {
    await this.halt("SIGKILL");
    rmSync(this.settings.DATA_DIR, { recursive: true, force: true });
    if (this.#process && this.settings.DYNAMODB_ENDPOINT) {
      const { dropTable } = await import("#local/dynamodb/table.ts");
      await dropTable(this.settings.DYNAMODB_ENDPOINT, readSettings(this.settings));
    }
  }
}

/** `settings` are the environment variables of `verandah start`. */
export function startStack(settings = {}) {
  return new TestStack(settings).start();
}
