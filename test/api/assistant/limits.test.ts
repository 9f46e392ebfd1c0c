import { expect, test } from "vitest";
import { ALLOWANCES } from "#domain/limits.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { ownStack, stack } from "#test/support/api.ts";
import { ask, countModelCalls, FAILED } from "#test/support/chat.ts";

const FACTS = { property_type: "house", suburb: "Kelburn", city: "Wellington" };

/** A window is a clock hour or day, which can turn during a test, but not during two. */
const ACROSS_WINDOWS = { retry: 1 };

async function leaveOne(allowance, subject) {
  for (let used = 1; used < allowance.limit; used++) await spendAllowance(allowance, subject);
}

async function expectRefused(on, send, status, detail) {
  let answer = {};
  const calls = await countModelCalls(on, async () => {
    answer = await send();
  });
  expect([answer.status, answer.body.detail, calls]).toEqual([
    status,
    expect.stringContaining(detail),
    0,
  ]);
  if (status === 429) expect(Number(answer.headers.get("retry-after"))).toBeGreaterThan(0);
}

test("a visitor's 61st message in an hour is refused", ACROSS_WINDOWS, async () => {
  const visitor = stack.visitor();
  await leaveOne(ALLOWANCES.chatMessages, visitor.address);
  expect(await countModelCalls(stack, () => ask(visitor, "Thanks"))).toBe(1);
  await expectRefused(stack, () => ask(visitor, "Thanks"), 429, "60 chat messages an hour");
  expect((await ask(stack.visitor(), "Thanks")).isComplete).toBe(true);
});

test("a member's 101st description in a day is refused", ACROSS_WINDOWS, async () => {
  const member = await stack.member();
  const send = () => member.post("/api/me/descriptions", FACTS);
  await leaveOne(ALLOWANCES.descriptions, member.id);
  expect(await countModelCalls(stack, send)).toBe(1);
  await expectRefused(stack, send, 429, "100 AI descriptions a day");
});

test("silent calls are given up, and count towards the site's day", ACROSS_WINDOWS, async () => {
  const own = await ownStack({ DAILY_MODEL_CALLS: "2", MODEL_SILENCE_SECONDS: "0.3" });
  const member = await own.member();
  const chat = () => ask(own.visitor(), "Hello");
  const describe = () => member.post("/api/me/descriptions", FACTS);
  await own.faults({ bedrock: { fail: "silent" } });
  const { events, body } = await chat();
  expect(events.at(-1)?.error ?? body).toMatchObject({ status: 504, detail: FAILED });
  expect((await describe()).status).toBe(504);

  for (const send of [chat, describe]) {
    await expectRefused(own, send, 429, "2 AI requests across the site a day");
  }
  await own.setParameter("chatSwitch", "off");
  await expectRefused(own, chat, 503, "switched off");
});

test("an address has a share of the day, and members a reserve", ACROSS_WINDOWS, async () => {
  const own = await ownStack({ DAILY_MODEL_CALLS: "10" });
  const [first, second] = [own.visitor(), own.visitor()];
  for (const visitor of [first, second]) {
    for (let n = 0; n < 4; n++) expect((await ask(visitor, "Thanks")).isComplete).toBe(true);
    await expectRefused(own, () => ask(visitor, "Thanks"), 429, "for one visitor a day");
  }
  await expectRefused(own, () => ask(own.visitor(), "Thanks"), 429, "across the site");
  expect((await (await own.member()).post("/api/me/descriptions", FACTS)).status).toBe(200);
});
