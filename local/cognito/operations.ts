import { CognitoError } from "cognito-local/lib/errors.js";
import { attributeValue, type User } from "cognito-local/lib/services/userPoolService.js";
import { SOFTWARE_TOKEN } from "#domain/people/second-factor.ts";
import { enforcePolicy, type Input } from "./input.ts";
import type { Pool } from "./pool.ts";
import { hasSecondFactor, SoftwareTokens } from "./second-factor.ts";
import { originOf, type TokenIssuer, type Tokens } from "./tokens.ts";

export type Operate = (operation: string, input: Input) => Promise<object>;

const WRONG_CREDENTIALS = "Incorrect username or password.";

function notAuthorized(message: string): CognitoError {
  return new CognitoError("NotAuthorizedException", message);
}

function wrongCode(): CognitoError {
  return new CognitoError(
    "CodeMismatchException",
    "Invalid verification code provided, please try again.",
  );
}

function known(user: User | null): User {
  if (!user) throw new CognitoError("UserNotFoundException", "User does not exist.");
  return user;
}

function codeSentTo(Destination: string): object {
  return { CodeDeliveryDetails: { AttributeName: "email", DeliveryMedium: "EMAIL", Destination } };
}

/** Wraps cognito-local, adding the operations that it lacks and correcting those that differ. */
export function cognitoOperations(pool: Pool, issuer: TokenIssuer): Operate {
  const softwareTokens = new SoftwareTokens(pool);

  async function holderOf(accessToken = ""): Promise<User> {
    const claims = await issuer.verify(accessToken);
    const user = claims?.token_use === "access" ? await pool.find(claims.sub ?? "") : null;
    if (!user?.Enabled) throw notAuthorized("Invalid Access Token");
    if (!user.RefreshTokens.some((token) => originOf(token) === claims?.origin_jti))
      throw notAuthorized("Access Token has been revoked");
    return user;
  }

  async function signIn(input: Input): Promise<object> {
    const { USERNAME = "", PASSWORD, REFRESH_TOKEN } = input.AuthParameters ?? {};
    const user = await (REFRESH_TOKEN
      ? pool.findByRefreshToken(REFRESH_TOKEN)
      : pool.find(USERNAME));
    if (!user) throw notAuthorized(REFRESH_TOKEN ? "Invalid Refresh Token" : WRONG_CREDENTIALS);
    if (!REFRESH_TOKEN && PASSWORD !== user.Password) throw notAuthorized(WRONG_CREDENTIALS);
    if (!user.Enabled) throw notAuthorized("User is disabled.");
    const gavePassword = input.AuthFlow === "USER_PASSWORD_AUTH" && user.UserStatus === "CONFIRMED";
    if (gavePassword && hasSecondFactor(user)) return softwareTokens.challenge(user);
    return pool.run("InitiateAuth", input, REFRESH_TOKEN);
  }

  async function signOutEverywhere(user: User): Promise<object> {
    await pool.save({ ...user, RefreshTokens: [] });
    return {};
  }

  // An unknown address gets the same answers as a known one, as with `preventUserExistenceErrors`.
  const mended: Record<string, (input: Input, user: User | null) => Promise<object>> = {
    InitiateAuth: signIn,
    GetTokensFromRefreshToken: (input) =>
      signIn({
        ...input,
        AuthFlow: "REFRESH_TOKEN_AUTH",
        AuthParameters: { REFRESH_TOKEN: input.RefreshToken },
      }),
    GlobalSignOut: async ({ AccessToken }) => signOutEverywhere(await holderOf(AccessToken)),
    AdminUserGlobalSignOut: (_input, user) => signOutEverywhere(known(user)),

    AssociateSoftwareToken: async ({ AccessToken }) =>
      softwareTokens.associate(await holderOf(AccessToken)),
    VerifySoftwareToken: async (input) =>
      softwareTokens.verify(await holderOf(input.AccessToken), input),
    SetUserMFAPreference: async (input) =>
      softwareTokens.setPreference(await holderOf(input.AccessToken), input),
    AdminSetUserMFAPreference: (input, user) => softwareTokens.setPreference(known(user), input),

    async RespondToAuthChallenge(input) {
      if (input.ChallengeName === SOFTWARE_TOKEN) return softwareTokens.answer(input);
      const answer: { AuthenticationResult?: Tokens } = await pool.run(
        "RespondToAuthChallenge",
        input,
      );
      const token = answer.AuthenticationResult?.RefreshToken;
      const user = await pool.find(input.ChallengeResponses?.USERNAME ?? "");
      if (user && hasSecondFactor(user)) return softwareTokens.challenge(user);
      // cognito-local forgets the refresh token that it hands out here.
      if (token && user)
        await pool.save({ ...user, RefreshTokens: [...user.RefreshTokens, token] });
      return answer;
    },

    async ConfirmSignUp(input, user) {
      if (user && user.UserStatus !== "UNCONFIRMED") {
        throw notAuthorized(`User cannot be confirmed. Current status is ${user.UserStatus}`);
      }
      if (!user || input.ConfirmationCode !== user.ConfirmationCode) throw wrongCode();
      await pool.save({
        ...user,
        Attributes: [...user.Attributes, { Name: "email_verified", Value: "true" }],
      });
      return pool.run("ConfirmSignUp", input);
    },

    async ResendConfirmationCode({ Username }, user) {
      if (user && user.UserStatus !== "UNCONFIRMED") {
        throw new CognitoError("InvalidParameterException", "User is already confirmed.");
      }
      if (user) await pool.sendSignUpCode(user);
      return codeSentTo(Username);
    },

    async ForgotPassword(input, user) {
      const canReset =
        user?.Enabled && attributeValue("email_verified", user.Attributes) === "true";
      return canReset ? pool.run("ForgotPassword", input) : codeSentTo(input.Username);
    },

    async ConfirmForgotPassword(input, user) {
      const expected = user?.UserStatus !== "UNCONFIRMED" && user?.ConfirmationCode;
      if (!expected || input.ConfirmationCode !== expected) throw wrongCode();
      return pool.run("ConfirmForgotPassword", input);
    },

    async ChangePassword(input) {
      const { Password } = await holderOf(input.AccessToken);
      if (input.PreviousPassword !== Password) throw notAuthorized(WRONG_CREDENTIALS);
      return pool.run("ChangePassword", input);
    },
  };

  return async (operation, input) => {
    enforcePolicy(operation, input);
    // cognito-local reads an access token without verifying it.
    if (input.AccessToken !== undefined) await holderOf(input.AccessToken);
    const mend = Object.hasOwn(mended, operation) ? mended[operation] : undefined;
    return mend ? mend(input, await pool.find(input.Username)) : pool.run(operation, input);
  };
}
