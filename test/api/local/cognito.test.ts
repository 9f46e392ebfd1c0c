import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { ok, stack, uniqueWord } from "#test/support/api.ts";

const Password = "plain words";
const signIn = (USERNAME, PASSWORD) =>
  stack.cognito("InitiateAuth", {
    AuthFlow: "USER_PASSWORD_AUTH",
    AuthParameters: { USERNAME, PASSWORD },
  });
const refresh = (RefreshToken) => stack.cognito("GetTokensFromRefreshToken", { RefreshToken });
const errorOf = async (answer) => (await answer).body.__type;

test("sign-up takes an e-mailed code, and addresses ignore case", async () => {
  const Username = `${uniqueWord()}@Example.test`;
  const email = Username.toLowerCase();
  expect(await errorOf(stack.cognito("SignUp", { Username, Password: "short" }))).toBe(
    "InvalidPasswordException",
  );
  const { UserSub } = ok(await stack.cognito("SignUp", { Username, Password }));
  expect(await errorOf(stack.cognito("SignUp", { Username: email, Password }))).toBe(
    "UsernameExistsException",
  );
  expect(await errorOf(signIn(email, Password))).toBe("UserNotConfirmedException");

  ok(await stack.cognito("ResendConfirmationCode", { Username }));
  expect(await stack.mail(email)).toHaveLength(2);
  const confirm = (ConfirmationCode) =>
    stack.cognito("ConfirmSignUp", { Username, ConfirmationCode });
  expect(await errorOf(confirm("wrong"))).toBe("CodeMismatchException");
  ok(await confirm(await stack.code(email)));

  const { IdToken } = ok(await signIn(Username.toUpperCase(), Password)).AuthenticationResult;
  expect(
    ok(await stack.visitor({ authorization: `Bearer ${IdToken}` }).get("/api/me")),
  ).toMatchObject({ id: UserSub, email });
});

test("a client cannot vouch for its own address", async () => {
  const UserAttributes = [{ Name: "email_verified", Value: "true" }];
  const answer = stack.cognito("SignUp", {
    Username: `${uniqueWord()}@example.test`,
    Password,
    UserAttributes,
  });
  expect(await errorOf(answer)).toBe("NotAuthorizedException");
});

test("a wrong password and an unknown address get one answer", async () => {
  const { email } = await stack.member();
  const wrong = await signIn(email, "not the password");
  expect(wrong.body.__type).toBe("NotAuthorizedException");
  expect((await signIn("nobody@example.test", Password)).body).toEqual(wrong.body);
  ok(await stack.cognito("ForgotPassword", { Username: "nobody@example.test" }));
});

test("a password is reset with a code that works once", async () => {
  const { email: Username, password: old } = await stack.member();
  const reset = (ConfirmationCode) =>
    stack.cognito("ConfirmForgotPassword", { Username, ConfirmationCode, Password });
  expect(await errorOf(reset(undefined))).toBe("CodeMismatchException");
  ok(await stack.cognito("ForgotPassword", { Username }));
  const code = await stack.code(Username);
  ok(await reset(code));
  expect(await errorOf(reset(code))).toBe("CodeMismatchException");
  expect(await errorOf(signIn(Username, old))).toBe("NotAuthorizedException");
  ok(await signIn(Username, Password));
});

test.each([
  ["RevokeToken", ({ tokens }) => ({ Token: tokens.RefreshToken })],
  ["GlobalSignOut", ({ tokens }) => ({ AccessToken: tokens.AccessToken })],
  ["AdminUserGlobalSignOut", ({ id }) => ({ Username: id })],
  ["AdminDisableUser", ({ id }) => ({ Username: id })],
  ["AdminDeleteUser", ({ id }) => ({ Username: id })],
])("a session refreshes until %s", async (operation, input) => {
  const member = await stack.member();
  const { IdToken } = ok(await refresh(member.tokens.RefreshToken)).AuthenticationResult;
  expect(decodeJwt(IdToken)).toMatchObject({ sub: member.id, email_verified: true });
  ok(await stack.cognito(operation, input(member)));
  expect(await errorOf(refresh(member.tokens.RefreshToken))).toBe("NotAuthorizedException");
});

test("a password with a space at either end gets Cognito's own refusal", async () => {
  const Username = `${uniqueWord()}@example.test`;
  const { body } = await stack.cognito("SignUp", { Username, Password: `${Password} ` });
  expect(body.message).toContain("regular expression pattern");
});

test("the sign-in that replaces a temporary password can be refreshed", async () => {
  const Username = `${uniqueWord().toLowerCase()}@example.test`;
  const user = { Username, TemporaryPassword: "temporary-1", MessageAction: "SUPPRESS" };
  ok(await stack.cognito("AdminCreateUser", user));
  const { ChallengeName, Session } = ok(await signIn(Username, "temporary-1"));
  const ChallengeResponses = { USERNAME: Username, NEW_PASSWORD: Password };
  const { AuthenticationResult } = ok(
    await stack.cognito("RespondToAuthChallenge", { ChallengeName, Session, ChallengeResponses }),
  );
  ok(await refresh(AuthenticationResult.RefreshToken));
});
