import { randomUUID } from "node:crypto";
import { CognitoError } from "cognito-local/lib/errors.js";
import type { User } from "cognito-local/lib/services/userPoolService.js";
import { generateSecret, verifySync } from "otplib";
import { SOFTWARE_TOKEN } from "#domain/people/second-factor.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import type { Input } from "./input.ts";
import type { Pool } from "./pool.ts";

const CHALLENGE_LIFE_MS = 3 * MINUTE_MS;
/** The codes of the steps before and after the present one are accepted too. */
const STEP_SECONDS = 30;

type Challenge = { username: string; password: string; endsAt: number };

export function hasSecondFactor(user: User): boolean {
  return user.UserMFASettingList?.includes(SOFTWARE_TOKEN) ?? false;
}

/** The time step that the code belongs to, or null if it is wrong. */
function stepOf(secret: string, token = ""): number | null {
  if (!/^\d{6}$/.test(token)) return null;
  const result = verifySync({ secret, token, epochTolerance: STEP_SECONDS });
  return "timeStep" in result ? result.timeStep : null;
}

/**
 * Cognito's software-token operations. cognito-local's own accept a code twice and any session,
 * and turn the factor on as soon as it is verified.
 */
export class SoftwareTokens {
  readonly #pool: Pool;
  readonly #challenges = new Map<string, Challenge>();

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** An earlier key goes on working until this one is verified. */
  async associate(user: User): Promise<object> {
    const UnverifiedSecret = generateSecret({ length: 32 });
    await this.#pool.save({ ...user, UnverifiedSecret });
    return { SecretCode: UnverifiedSecret };
  }

  async verify(user: User, { UserCode }: Input): Promise<object> {
    const secret = user.UnverifiedSecret ?? user.SoftwareToken?.secret;
    if (!secret)
      throw new CognitoError("InvalidParameterException", "User has not set up software token mfa");
    const usedStep = stepOf(secret, UserCode);
    if (usedStep === null)
      throw new CognitoError("EnableSoftwareTokenMFAException", "Code mismatch");
    await this.#pool.save({
      ...user,
      UnverifiedSecret: undefined,
      SoftwareToken: { secret, usedStep },
    });
    return { Status: "SUCCESS" };
  }

  async setPreference(user: User, { SoftwareTokenMfaSettings: wanted }: Input): Promise<object> {
    if (!wanted) return {};
    if (wanted.Enabled && !user.SoftwareToken)
      throw new CognitoError(
        "InvalidParameterException",
        "User has not verified software token mfa",
      );
    await this.#pool.save({
      ...user,
      UserMFASettingList: wanted.Enabled ? [SOFTWARE_TOKEN] : undefined,
      PreferredMfaSetting: wanted.Enabled && wanted.PreferredMfa ? SOFTWARE_TOKEN : undefined,
    });
    return {};
  }

  /** The answer to a right password. */
  challenge({ Username: username, Password: password }: User): object {
    const Session = randomUUID();
    this.#challenges.set(Session, { username, password, endsAt: Date.now() + CHALLENGE_LIFE_MS });
    return {
      ChallengeName: SOFTWARE_TOKEN,
      ChallengeParameters: { USER_ID_FOR_SRP: username },
      Session,
    };
  }

  /** A wrong code leaves the challenge open for another try. */
  async answer({ ClientId, Session = "", ChallengeResponses }: Input): Promise<object> {
    const challenge = this.#challenges.get(Session);
    const user = await this.#pool.find(ChallengeResponses?.USERNAME ?? "");
    if (
      !user?.Enabled ||
      !user.SoftwareToken ||
      challenge?.username !== user.Username ||
      challenge.password !== user.Password
    )
      throw new CognitoError("NotAuthorizedException", "Invalid session for the user.");
    if (Date.now() > challenge.endsAt)
      throw new CognitoError(
        "NotAuthorizedException",
        "Invalid session for the user, session is expired.",
      );

    const { secret, usedStep } = user.SoftwareToken;
    const step = stepOf(secret, ChallengeResponses?.SOFTWARE_TOKEN_MFA_CODE);
    if (step === null)
      throw new CognitoError("CodeMismatchException", "Invalid code received for user");
    if (step <= usedStep)
      throw new CognitoError(
        "ExpiredCodeException",
        "Your software token has already been used once.",
      );
    this.#challenges.delete(Session);
    await this.#pool.save({ ...user, SoftwareToken: { secret, usedStep: step } });
    return this.#pool.run("InitiateAuth", {
      ClientId,
      AuthFlow: "USER_PASSWORD_AUTH",
      AuthParameters: { USERNAME: user.Username, PASSWORD: user.Password },
    });
  }
}
