import { afterAll, afterEach, inject } from "vitest";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { adoptEnvironment } from "#local/functions/environment.ts";
import { claimStack } from "./claim-stack.ts";
import { runCommand, startStack, TestStack } from "./stack.ts";
import { StackClient } from "./stack-client.ts";

export { ok } from "./http.ts";
export { enquiryFields, listingFields, uniqueWord } from "./samples.ts";

async function unsharedStack() {
  const started = await startStack();
  return { url: started.url, settings: started.settings, release: () => started.stop() };
}

// `npm run check:dynamodb` provides none.
const sharedStacks = inject("stacks");
const { url, settings, release } = await (sharedStacks
  ? claimStack(sharedStacks)
  : unsharedStack());

const claimedAt = Date.now();
let backlogSkipped = null;

/** Otherwise this file's first job would work through every listing that the files before it made. */
async function skipBacklog() {
  const table = (await import("./table.ts")).rawTable(stack);
  for (const name of ["screening", "desks"]) {
    const cursor = { kind: "change_cursor", schema_version: SCHEMA_VERSION, revision: "skipped" };
    await table.put({
      pk: `JOB#${name}`,
      sk: "CURSOR",
      ...cursor,
      name,
      followed_until: claimedAt,
    });
  }
}

/** A stack that test files take in turn. It has no demo data, and other files' data may be in it. */
export const stack = Object.assign(await new StackClient().connect(url), {
  command: (args, input = "") => runCommand(args, settings, input),
  async runJob(name) {
    backlogSkipped ??= skipBacklog();
    await backlogSkipped;
    return StackClient.prototype.runJob.call(stack, name);
  },
});

/** Only the embedded DynamoDB can lag its indexes. Another ignores that fault. */
export const canLagIndexes = !settings.DYNAMODB_ENDPOINT;
export const NO_INDEX_LAG = "Only the embedded DynamoDB can lag its indexes";

/** For skipping a test that moto cannot pass, where DynamoDB would. */
export const isMoto = inject("isMoto") === true;

// This file is also the project's set-up file, so a test can import from `lambdas/` directly.
adoptEnvironment(stack.environment);

const ownStacks = [];
afterEach(() => stack.faults());
afterAll(async () => {
  await Promise.all(ownStacks.map((own) => own.stop()));
  await release();
});

/** A stack for this file alone, for other settings, exact totals or a restart. */
export function ownStack(overrides = {}) {
  const { AWS_REGION, AWS_ACCESS_KEY_ID, RECORD_AWS_CALLS } = settings;
  const own = new TestStack({ AWS_REGION, AWS_ACCESS_KEY_ID, RECORD_AWS_CALLS, ...overrides });
  ownStacks.push(own);
  return own.start();
}

/** Points `lambdas/` at another stack. Only modules first imported after this call follow it. */
export function useEnvironmentOf(other) {
  adoptEnvironment(other.environment);
}
