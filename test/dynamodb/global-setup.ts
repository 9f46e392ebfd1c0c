import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "#lib/paths.ts";
import { LOOPBACK } from "#local/http.ts";
import { buildServer, buildWeb } from "#scripts/bundle.ts";

const NOT_INSTALLED = `moto is not installed. Put moto_server on PATH, or run:
  micromamba create -y -p .cache/moto -c conda-forge moto
To use a DynamoDB that is already running, set DYNAMODB_ENDPOINT.`;

/** moto picks a free port, and names it in its log. */
async function addressOf(moto) {
  const lines = [];
  for await (const line of createInterface(moto.stderr)) {
    const url = /Running on (http:\S+)/.exec(line)?.[1];
    if (url) return url;
    lines.push(line);
  }
  throw new Error(`moto did not start:\n${lines.join("\n")}`);
}

async function startMoto() {
  const moto = spawn("moto_server", ["--host", LOOPBACK, "--port", "0"], {
    // With no AWS credentials, profile or metadata service to find.
    env: {
      PATH: [fromRoot(".cache/moto/bin"), process.env.PATH].join(delimiter),
      AWS_EC2_METADATA_DISABLED: "true",
      // For sitecustomize.py.
      PYTHONPATH: fromRoot("test/dynamodb"),
      PYTHONDONTWRITEBYTECODE: "1",
    },
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(moto, "spawn").catch((error) => {
    throw error.code === "ENOENT" ? new Error(NOT_INSTALLED) : error;
  });
  const stop = () => moto.kill("SIGKILL");
  // A run that is ended by a signal has no teardown.
  process.once("exit", stop);
  const url = await addressOf(moto);
  // It logs every request, and would block on a full pipe.
  moto.stderr.resume();
  return { url, stop };
}

/** Only moto has this page. */
async function isMoto(url) {
  const answer = await fetch(`${url.replace(/\/$/, "")}/moto-api/`, { method: "HEAD" }).catch(
    () => {
      throw new Error(`DynamoDB does not answer at ${url}. Check DYNAMODB_ENDPOINT.`);
    },
  );
  return answer.ok;
}

/**
 * Starts no stacks to share, so each test file starts its own. moto sorts a whole table for every
 * query, and a table that kept every file's data would slow it until calls timed out.
 */
export default async function setUp(project) {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const moto = process.env.DYNAMODB_ENDPOINT ? null : await startMoto();
  process.env.DYNAMODB_ENDPOINT ||= moto.url;
  project.provide("isMoto", await isMoto(process.env.DYNAMODB_ENDPOINT));
  await buildServer();
  await buildWeb();
  return () => moto?.stop();
}
