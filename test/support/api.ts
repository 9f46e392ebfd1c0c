import { afterAll, afterEach, inject } from "vitest";
import { adoptEnvironment } from "#local/functions/environment.ts";
import { runCommand, TestStack } from "./stack.ts";
import { StackClient } from "./stack-client.ts";

export { ok } from "./http.ts";
export { enquiryFields, listingFields, uniqueWord } from "./samples.ts";

const { url, settings } = inject("stacks")[process.env.VITEST_POOL_ID - 1];

/** The stack that this worker's test files share. It has no demo data, and other files' data may be in it. */
export const stack = Object.assign(await new StackClient().connect(url), {
  command: (args, input = "") => runCommand(args, settings, input),
});

/** Only the embedded DynamoDB can lag its indexes. Another ignores that fault. */
export const canLagIndexes = !settings.DYNAMODB_ENDPOINT;

// This file is also the project's set-up file, so a test can import from `lambdas/` directly.
adoptEnvironment(stack.environment);

const ownStacks = [];
afterEach(() => stack.faults());
afterAll(() => Promise.all(ownStacks.map((own) => own.stop())));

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
