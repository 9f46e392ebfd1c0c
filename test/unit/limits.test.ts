import { expect, test } from "vitest";
import { FUNCTION_SECONDS } from "#domain/deployment/functions.ts";
import { PATIENCE } from "#lambdas/platform/runtime/timeouts.ts";
import { TableRetries } from "#lambdas/platform/table/retry.ts";
import { jsonPieces } from "#lambdas/privacy/json-stream.ts";
import { itemBytes } from "#local/dynamodb/item-size.ts";

test("every attempt at a function's call ends with ten seconds of its time to spare", () => {
  const { command, bulkCommand, wholeJob, ...calls } = PATIENCE;
  const longest = Math.max(
    ...Object.values(calls).map(({ seconds, attempts }) => seconds * attempts),
  );
  expect(longest + 10).toBeLessThanOrEqual(Math.min(...Object.values(FUNCTION_SECONDS)));
});

test("a call to the table that keeps timing out is given up after its few attempts", async () => {
  const retries = new TableRetries();
  const failure = { errorType: "TRANSIENT", error: new DOMException("", "TimeoutError") };
  let token = await retries.acquireInitialRetryToken("");
  for (let attempt = 1; attempt < PATIENCE.dynamodb.attempts; attempt++) {
    token = await retries.refreshRetryTokenForRetry(token, failure);
  }
  await expect(retries.refreshRetryTokenForRetry(token, failure)).rejects.toBe(failure.error);
});

test.each([
  [{ ā: { S: "家x" } }, 2 + 4],
  [{ n: { N: "-0.0012300" } }, 1 + 3],
  [{ b: { BOOL: true }, z: { NULL: true } }, 2 + 2],
  [{ l: { L: [{ S: "ab" }, { S: "" }] } }, 1 + 3 + 3 + 1],
  [{ m: { M: { k: { B: "AAAA" } } } }, 1 + 3 + 1 + 1 + 3],
])("DynamoDB counts %j as %i bytes", (item, bytes) => {
  expect(itemBytes(item)).toBe(bytes);
});

test("a download is written as its lists are read, and is the JSON that one call would give", async () => {
  const entries = [{ text: "Two\nlines", list: [1, {}] }, { text: "Last" }];
  let read = 0;
  async function* listOf(values) {
    for (const value of values) {
      read++;
      yield value;
    }
  }
  let text = "";
  const profile = { name: "Ana" };
  for await (const piece of jsonPieces({ profile, some: listOf(entries), none: listOf([]) })) {
    if (piece.includes("Two")) expect(read).toBe(1);
    text += piece;
  }
  expect(text).toBe(JSON.stringify({ profile, some: entries, none: [] }, null, 2));
});
