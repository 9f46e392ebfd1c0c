import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { ACCOUNT_BACKUPS_PREFIX } from "#domain/deployment/account-backups.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { close, listen } from "#local/http.ts";
import { ownStack, useEnvironmentOf } from "#test/support/api.ts";
import { runCommand } from "#test/support/stack.ts";

const ACCOUNT = "111122223333";
const GOOD_KEY = "sk_test_accepted";
const READY = {
  parameters: {
    "/cdk-bootstrap/hnb659fds/version": "30",
    "/verandah/staging/site-url": "https://homes.example.test",
    "/verandah/staging/stripe/secret-key": GOOD_KEY,
    "/verandah/staging/stripe/webhook-secret": "whsec_sample",
  },
  quota: 1000,
  identity: { VerifiedForSendingStatus: true },
  sending: { ProductionAccessEnabled: true, SendQuota: { Max24HourSend: 50_000 } },
};
const SETTINGS = { account: ACCOUNT, mail: { sender: "hello@homes.example.test" } };

let account = READY;

// It plays the deployed site, which starts with no reference data and no administrator.
const stack = await ownStack();

// STS, SSM, Lambda, SES and Stripe, as far as the command asks. The model is the local stack's.
const server = createServer(async (request, response) => {
  const { url, headers } = request;
  const body = await text(request);
  const answer = (found, type, status = 400) =>
    found
      ? response.end(JSON.stringify(found))
      : response.writeHead(status, { "x-amzn-errortype": type }).end('{"error":{}}');
  if (url.startsWith("/v1/"))
    return answer(headers.authorization.endsWith(GOOD_KEY) && { data: [] }, "", 401);
  if (url.includes("/account-settings"))
    return answer({ AccountLimit: { ConcurrentExecutions: account.quota } });
  if (url.includes("/functions/verandah-staging-jobs"))
    return answer({ Environment: { Variables: stack.environment } });
  if (url === "/v2/email/account") return answer(account.sending);
  if (url === "/v2/email/identities/homes.example.test")
    return answer(account.identity, "NotFoundException", 404);
  if (headers["x-amz-target"]) {
    const Value = account.parameters[JSON.parse(body).Name];
    return answer(Value && { Parameter: { Value } }, "ParameterNotFound");
  }
  const caller = `<Account>${ACCOUNT}</Account><Arn>arn:aws:iam::${ACCOUNT}:user/ops</Arn>`;
  return response.end(
    `<GetCallerIdentityResponse><GetCallerIdentityResult>${caller}</GetCallerIdentityResult></GetCallerIdentityResponse>`,
  );
});
const endpoint = await listen(server);
const folder = mkdtempSync(join(tmpdir(), "verandah-doctor-"));
afterAll(() => {
  rmSync(folder, { recursive: true });
  return close(server);
});

beforeEach(() => stack.faults({ bedrock: { script: [{ text: "OK" }] } }));

function doctor(settings, state = {}, variables = {}) {
  account = { ...READY, ...state };
  const file = join(folder, "staging.json");
  writeFileSync(file, JSON.stringify({ ...SETTINGS, ...settings }));
  return runCommand(["doctor", "--env", "staging", "--settings", file], {
    AWS_ENDPOINT_URL: endpoint,
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: stack.environment.AWS_ENDPOINT_URL_BEDROCK_RUNTIME,
    STRIPE_ENDPOINT: endpoint,
    AWS_ACCESS_KEY_ID: "dummy",
    AWS_SECRET_ACCESS_KEY: "dummy",
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    ...variables,
  });
}

test("a ready account passes, and a deployed site is asked for its data and an administrator", async () => {
  const { code, stdout } = await doctor();
  for (const name of ["places", "schools", "addresses", "zones"])
    expect(stdout).toMatch(
      new RegExp(`warn +Data: ${name} .*\\n.*import ${name} FILE --env staging`),
    );
  expect(stdout).toMatch(/warn +Administrators .*\n.*admin grant EMAIL --env staging/);
  expect(stdout).toMatch(/warn +Account backups +There is none\n.*jobs run accounts --env staging/);
  expect(stdout).toContain("11 passed, 6 warned, 0 failed");
  expect(code).toBe(0);

  const schools = join(folder, "schools.csv");
  const headings = "School_Id,Org_Name,Org_Type,Latitude,Longitude,Status";
  writeFileSync(schools, `${headings}\n1,Sample School,Full Primary,-36.85,174.74,Open\n`);
  await stack.command(["data", "import", "schools", schools]);
  await stack.admin();
  await stack.runJob("accounts");
  const later = await doctor();
  expect(later.stdout).toMatch(/ok +Data: schools +1 school\n.*ok +Administrators +1 appointed/s);
  expect(later.stdout).toMatch(/ok +Account backups +1 account at /);
  expect(later.stdout).toContain("14 passed, 3 warned, 0 failed");
});

test("it notices that the backups have stopped, and that a restore still holds the jobs", async () => {
  useEnvironmentOf(stack);
  const { putStream } = await import("#lambdas/platform/files/put-stream.ts");
  const { RESTORE_KEY, restores } = await import("#lambdas/restore/marker.ts");
  const created_at = isoAfter(-27 * HOUR_MS);
  // Its name puts it after any that the job has made.
  const file = { Bucket: stack.environment.DATA_BUCKET, Key: `${ACCOUNT_BACKUPS_PREFIX}z.jsonl` };
  await putStream(file, [JSON.stringify({ user_pool_id: "pool", created_at })]);
  await restores.create({ backup_id: "accounts", is_finished: false });
  onTestFinished(() => restores.delete(RESTORE_KEY));

  const { code, stdout } = await doctor();
  expect(stdout).toContain(
    `warn  Account backups   The daily job has made none since ${created_at}`,
  );
  expect(stdout).toMatch(/FAIL +Scheduled jobs .*restore has not finished\n.*same restore again/);
  expect(code).toBe(1);
});

test("what a first deploy can do without is a warning", async () => {
  const parameters = { "/cdk-bootstrap/hnb659fds/version": "30" };
  const state = { parameters, identity: null, sending: {}, quota: 10 };
  const { code, stdout } = await doctor({}, state, { AWS_REGION: "us-west-2" });
  for (const name of ["Region", "Lambda quota", "Mail sender", "Mail sending", "Stripe"])
    expect(stdout).toMatch(new RegExp(`warn +${name} .*\\n +Next: `));
  expect(stdout).toMatch(/skip +Deployed +Not yet/);
  expect(code).toBe(0);
});

test("it foresees a reservation past the quota, and a mail domain that SES already has", async () => {
  const parameters = { "/cdk-bootstrap/hnb659fds/version": "30" };
  const reservedConcurrency = { visitor: 891, jobs: 10 };
  const { code, stdout } = await doctor({ reservedConcurrency }, { parameters });
  expect(stdout).toMatch(/FAIL +Lambda quota .*needs a quota of 1001, and it is 1000/);
  expect(stdout).toMatch(/warn +Mail sender .*already in SES.*\n.*existingIdentity on/);
  expect(code).toBe(1);
});

test("each failure says what to do next, and no key is printed", async () => {
  await stack.faults({ bedrock: { fail: "denied" } });
  const parameters = {
    "/verandah/staging/stripe/secret-key": "sk_test_revoked",
    "/verandah/staging/stripe/webhook-secret": "whsec_sample",
  };
  const { code, stdout } = await doctor(
    { waf: true, mail: { ...SETTINGS.mail, signUpCodes: true } },
    { parameters, identity: { VerifiedForSendingStatus: false }, sending: {} },
  );
  expect(stdout).toMatch(/FAIL .*us-east-1 is not bootstrapped\n.*cdk bootstrap -c env=staging/);
  expect(stdout).toMatch(/FAIL +Mail sender .*\n.*Turn mail.signUpCodes off/);
  expect(stdout).toMatch(/FAIL +Mail sending .*sandbox.*\n.*Request production access/);
  expect(stdout).toMatch(/FAIL +Model +AccessDeniedException.*\n.*Activate/);
  expect(stdout).toMatch(/FAIL +Stripe .*refuses.*\n.*put-parameter/);
  expect(stdout).not.toMatch(/revoked|whsec_sample/);
  expect(code).toBe(1);
});

test("it stops at credentials that are missing or another account's, and at bad settings", async () => {
  const none = await doctor({}, {}, { AWS_ACCESS_KEY_ID: "", AWS_SECRET_ACCESS_KEY: "" });
  expect(none.stdout).toMatch(/FAIL +Credentials .*\n.*Sign in to AWS.*\n\n2 passed/);
  const other = await doctor({ account: "444455556666" });
  expect(other.stdout).toMatch(/FAIL +Credentials .*staging is in 444455556666/);
  const bad = await doctor({ account: "4444" });
  expect(bad.stderr).toContain("12-digit");
  expect([none.code, other.code, bad.code]).toEqual([1, 1, 1]);
});
