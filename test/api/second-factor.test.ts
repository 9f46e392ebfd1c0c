import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROUTE_LIST } from "#domain/routes/index.ts";
import { ok, ownStack, stack as undemanding } from "#test/support/api.ts";
import { appCode, nextSecond, turnOnSecondFactor, wrongCode } from "#test/support/authenticator.ts";

const stack = await ownStack({ ADMIN_SECOND_FACTOR: "on", STAGE: "prod", DEMO_DATA: "true" });

const STATE = "/api/me/second-factor";
const REPORTS = "/api/admin/reports";
const refusal = ({ body }) => body.__type;

async function givePassword({ email, password }, site = stack) {
  const AuthParameters = { USERNAME: email, PASSWORD: password };
  return ok(await site.cognito("InitiateAuth", { AuthFlow: "USER_PASSWORD_AUTH", AuthParameters }));
}

function giveCode({ email }, { Session }, code) {
  return stack.cognito("RespondToAuthChallenge", {
    ChallengeName: "SOFTWARE_TOKEN_MFA",
    Session,
    ChallengeResponses: { USERNAME: email, SOFTWARE_TOKEN_MFA_CODE: code },
  });
}

async function signInWithCode(member, code) {
  const tokens = ok(await giveCode(member, await givePassword(member), code)).AuthenticationResult;
  return { ...stack.visitor({ authorization: `Bearer ${tokens.IdToken}` }), tokens };
}

function setPreference({ tokens: { AccessToken } }, Enabled) {
  const SoftwareTokenMfaSettings = { Enabled, PreferredMfa: Enabled };
  return stack.cognito("SetUserMFAPreference", { AccessToken, SoftwareTokenMfaSettings });
}

test("the factor is on only once a code has been verified and the member has chosen it", async () => {
  const member = await stack.member();
  const { AccessToken } = member.tokens;
  const verify = (UserCode) => stack.cognito("VerifySoftwareToken", { AccessToken, UserCode });
  const secret = ok(await stack.cognito("AssociateSoftwareToken", { AccessToken })).SecretCode;
  expect(refusal(await verify(wrongCode(secret)))).toBe("EnableSoftwareTokenMFAException");
  expect(refusal(await setPreference(member, true))).toBe("InvalidParameterException");
  const code = appCode(secret);
  expect(ok(await verify(code)).Status).toBe("SUCCESS");
  expect(await givePassword(member)).toHaveProperty("AuthenticationResult");
  expect(ok(await member.get(STATE))).toEqual({ is_on: false, admin_must: null });

  ok(await setPreference(member, true));
  const on = {
    UserMFASettingList: ["SOFTWARE_TOKEN_MFA"],
    PreferredMfaSetting: "SOFTWARE_TOKEN_MFA",
  };
  expect(ok(await stack.cognito("GetUser", { AccessToken }))).toMatchObject(on);
  expect(ok(await stack.cognito("AdminGetUser", { Username: member.email }))).toMatchObject(on);
  expect(ok(await member.get(STATE))).toEqual({ is_on: true, admin_must: null });
  const challenge = await givePassword(member);
  expect(refusal(await giveCode(member, challenge, code))).toBe("ExpiredCodeException");

  ok(await setPreference(member, false));
  expect(await givePassword(member)).toHaveProperty("AuthenticationResult");
  expect(ok(await member.get(STATE)).is_on).toBe(false);
});

test("sign-in refuses a wrong, old or used code, and a challenge that is not the member's", async () => {
  const [member, other] = [await stack.member(), await stack.member()];
  const secret = await turnOnSecondFactor(stack, member);
  await turnOnSecondFactor(stack, other);
  // A new key that is never verified changes nothing.
  ok(await stack.cognito("AssociateSoftwareToken", { AccessToken: member.tokens.AccessToken }));

  const challenge = await givePassword(member);
  expect(challenge.ChallengeName).toBe("SOFTWARE_TOKEN_MFA");
  expect(challenge).not.toHaveProperty("AuthenticationResult");
  for (const bad of [wrongCode(secret), appCode(secret, -2), appCode(secret, 3), "12345", ""])
    expect(refusal(await giveCode(member, challenge, bad)), bad).toBe("CodeMismatchException");
  const code = appCode(secret);
  for (const foreign of [{}, await givePassword(other)])
    expect(refusal(await giveCode(member, foreign, code))).toBe("NotAuthorizedException");

  const { RefreshToken } = ok(await giveCode(member, challenge, code)).AuthenticationResult;
  const refreshed = ok(await stack.cognito("GetTokensFromRefreshToken", { RefreshToken }));
  expect(refreshed).toHaveProperty("AuthenticationResult.IdToken");
  const [next, again] = [appCode(secret, 1), await givePassword(member)];
  expect(refusal(await giveCode(member, challenge, next))).toBe("NotAuthorizedException");
  expect(refusal(await giveCode(member, again, code))).toBe("ExpiredCodeException");
  ok(await giveCode(member, again, next));
});

test("without the setting, an administrator needs no factor and Cognito is not asked", async () => {
  const admin = await undemanding.admin();
  const calls = await undemanding.callsDuring(async () => ok(await admin.get(REPORTS)));
  expect(calls.map(({ action }) => action)).not.toContain("cognito-idp:AdminGetUser");
  expect(ok(await admin.get(STATE))).toEqual({ is_on: false, admin_must: null });
});

test("with it, every administrator's route and demo tool tells one without a factor what to do", async () => {
  const admin = await stack.admin();
  const routes = ROUTE_LIST.filter(
    ({ access, path }) => access === "admin" || path.startsWith("/api/me/demo-"),
  );
  expect(routes.length).toBeGreaterThan(10);
  for (const { key, method, path } of routes) {
    const { status, body } = await admin.send(method, path.replace(/\{\w+\}/g, admin.id));
    expect([status, body.admin_must], key).toEqual([403, "turn_on"]);
    expect(body.detail).toContain("Turn it on in Settings");
  }
  const { body } = await (await stack.member()).get(REPORTS);
  expect(body.detail).toBe("Only an administrator can do this.");
});

test("only a sign-in that gave a code may administer, and only while the factor is on", async () => {
  const admin = await stack.admin();
  const secret = await turnOnSecondFactor(stack, admin);
  expect(ok(await admin.get(STATE))).toEqual({ is_on: true, admin_must: "sign_in_again" });
  await nextSecond();
  const withCode = await signInWithCode(admin, appCode(secret));
  ok(await withCode.get(REPORTS));

  const { RefreshToken } = admin.tokens;
  const refreshed = ok(await stack.cognito("GetTokensFromRefreshToken", { RefreshToken }));
  const authorization = `Bearer ${refreshed.AuthenticationResult.IdToken}`;
  for (const earlier of [admin, stack.visitor({ authorization })]) {
    const { status, body } = await earlier.get(REPORTS);
    expect([status, body.admin_must]).toEqual([403, "sign_in_again"]);
  }

  ok(await setPreference(withCode, false));
  expect((await withCode.get(REPORTS)).body.admin_must).toBe("turn_on");
  ok(await setPreference(withCode, true));
  expect((await withCode.get(REPORTS)).body.admin_must).toBe("sign_in_again");
});

test("an operator removes the factor of a lost phone, which signs that phone out", async () => {
  const remove = (email) => stack.command(["second-factor", "remove", email]);
  const phone = await stack.member();
  await turnOnSecondFactor(stack, phone);
  ok(await phone.get(STATE));

  expect(await remove(phone.email.toUpperCase())).toMatchObject({ code: 0 });
  expect((await phone.get("/api/me")).status).toBe(401);
  expect(refusal(await setPreference(phone, true))).toBe("NotAuthorizedException");
  const { IdToken } = (await givePassword(phone)).AuthenticationResult;
  expect((await remove(phone.email)).stdout).toContain("Nothing was changed");
  ok(await stack.visitor({ authorization: `Bearer ${IdToken}` }).get("/api/me"));

  for (const [typed, message] of [
    ["nobody@example.test", "No account has the address"],
    ["nobody", "not an e-mail address"],
  ])
    expect(await remove(typed)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
});

test("a backup holds no key, and a restored administrator must turn the factor on afresh", async () => {
  const folder = mkdtempSync(join(tmpdir(), "verandah-factor-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const admin = await stack.admin();
  const secret = await turnOnSecondFactor(stack, admin);
  ok(await admin.get(STATE));
  expect(await stack.command(["backup", folder])).toMatchObject({ code: 0 });
  for (const name of ["accounts.jsonl", "items.jsonl"])
    expect(readFileSync(join(folder, name), "utf8")).not.toContain(secret);

  const target = await ownStack({ ADMIN_SECOND_FACTOR: "on" });
  expect((await target.command(["restore", folder])).stdout).toContain("turn it on again");
  const restored = await target.member({ email: admin.email });
  expect(await givePassword(restored, target)).toHaveProperty("AuthenticationResult");
  // This sign-in gave no code, although it is later than the old site's note of the factor.
  await turnOnSecondFactor(target, restored);
  expect((await restored.get(REPORTS)).body.admin_must).toBe("sign_in_again");
});
