import { readdirSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { json } from "node:stream/consumers";
import { afterEach, expect, test } from "vitest";
import { chooseTestMember } from "#bin/smoke/test-member.ts";
import { close, listen } from "#local/http.ts";
import { ok, ownStack } from "#test/support/api.ts";
import { srpPool } from "#test/support/srp-pool.ts";
import { runCommand } from "#test/support/stack.ts";
import { rawTable } from "#test/support/table.ts";

// The stack is this file's own, so that a scan finds only what the command has left.
const stack = await ownStack();
afterEach(() => stack.faults());

async function deepSmoke(variables = {}, url = stack.url) {
  const { code, stdout } = await runCommand(["smoke", url, "--deep"], variables);
  const failed = [...stdout.matchAll(/^FAIL {2}(.+?) {2}/gm)].map(([, name]) => name);
  return { code, stdout, failed };
}

const sessions = async () => ok(await stack.visitor().get("/_local/stripe/sessions")).items;

async function expectNothingLeft() {
  const bookkeeping = ["profile", "rate", "tally", "scorecard", "count_note"];
  const isEmpty = ({ listing, lines }) => listing === null || (lines && !Object.keys(lines).length);
  const left = (await rawTable(stack).scan()).filter(
    (item) => !bookkeeping.includes(item.kind) && !isEmpty(item),
  );
  expect(left).toEqual([]);
  const files = readdirSync(stack.settings.DATA_DIR, { recursive: true, withFileTypes: true });
  const stored = files.filter((file) => file.isFile() && /photos|uploads/.test(file.parentPath));
  expect(stored).toEqual([]);
  expect((await sessions()).filter(({ session }) => session.status === "open")).toEqual([]);
  expect(await stack.mail()).toEqual([]);
}

test("a healthy local site passes with no settings, and keeps nothing", async () => {
  const { code, stdout } = await deepSmoke();
  for (const part of ["Test member", "Photo upload", "Draft", "Assistant", "Checkout", "Clean-up"])
    expect(stdout).toContain(`ok    ${part}`);
  expect(code).toBe(0);
  expect(await sessions()).toMatchObject([{ session: { status: "expired", amount_total: 100 } }]);
  await expectNothingLeft();
});

test.each([
  [{ s3Down: true }, "Photo upload", "S3"],
  [{ bedrock: { fail: "denied" } }, "Assistant", "Bedrock"],
  [{ bedrock: { fail: "exception" } }, "Assistant", "Bedrock"],
  [
    { bedrock: { script: [{ reasoning: "Hm", stopReason: "max_tokens" }] } },
    "Assistant",
    "Bedrock",
  ],
  [{ stripeDown: true }, "Checkout", "Stripe"],
  [{ failWrite: { partition: "PROPERTY", applied: true } }, "Draft", "DynamoDB"],
])("with %j, it names only the part %s, and keeps nothing", async (fault, part, service) => {
  await stack.faults(fault);
  const { code, stdout, failed } = await deepSmoke();
  expect([code, failed], stdout).toEqual([1, [part]]);
  expect(stdout).toContain(`Next: Check ${service}`);
  await expectNothingLeft();
});

/** The site as CloudFront would serve it, with a pool that takes only SRP. */
async function deployedSite(member) {
  const { cognito } = ok(await stack.visitor().get("/config.json"));
  const pool = srpPool(cognito.userPoolId, member);
  const heard = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const answer = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (url === "/config.json")
      return answer(200, { cognito: { ...cognito, endpoint: origin, authFlow: "USER_SRP_AUTH" } });
    const operation = headers["x-amz-target"]?.split(".")[1];
    if (!operation) {
      const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      return request.pipe(forward(stack.url + url, { method, headers }, relay));
    }
    const input = await json(request);
    heard.push([operation, input]);
    const output = pool[operation](input);
    return output
      ? answer(200, output)
      : answer(400, { __type: "NotAuthorizedException", message: "Incorrect password." });
  });
  const origin = await listen(server);
  return { origin, heard, stop: () => close(server) };
}

test("it signs in by SRP where the site says so, and reports what an operator has turned off", async () => {
  const member = await stack.member({ password: "kōwhai and tūī" });
  const { origin, heard, stop } = await deployedSite(member);
  await stack.setParameter("chatSwitch", "off");
  await stack.setParameter("checkoutSwitch", "off");
  const as = (SMOKE_PASSWORD) => deepSmoke({ SMOKE_EMAIL: member.email, SMOKE_PASSWORD }, origin);
  const [right, wrong] = [await as(member.password), await as("not the password")];
  await stop();

  expect(right.stdout).toMatch(/ok +Test member +Signed in with USER_SRP_AUTH\nok +Photo upload/);
  expect(right.stdout).toMatch(/warn +Assistant .*switched it off.*warn +Checkout .*switched it/s);
  expect(right.code).toBe(0);
  expect(heard.map(([operation]) => operation)).toContain("RevokeToken");
  expect(JSON.stringify(heard)).not.toContain(member.password);
  expect([wrong.code, wrong.failed]).toEqual([1, ["Test member"]]);
  expect(wrong.stdout).toMatch(/Incorrect password.*skip +Draft/s);
});

test("a site without Stripe's keys is a warning", async () => {
  await stack.setParameter("checkoutSwitch", "on");
  await stack.setParameter("stripeSecretKey", "");
  const { code, stdout } = await deepSmoke();
  expect([code, stdout]).toEqual([0, expect.stringMatching(/warn +Checkout +Stripe's keys/)]);
});

test("a site elsewhere needs both variables, and https", () => {
  const choose = (url, variables) => () => chooseTestMember(new URL(url), variables);
  const both = { SMOKE_EMAIL: "smoke@example.test", SMOKE_PASSWORD: "secret" };
  expect(choose("https://homes.example.test", {})).toThrow("SMOKE_EMAIL is not set");
  expect(choose(stack.url, { ...both, SMOKE_PASSWORD: "" })).toThrow("SMOKE_PASSWORD is not set");
  expect(choose("http://homes.example.test", both)).toThrow("https://");
});
