import { randomInt } from "node:crypto";
import { join } from "node:path";
import { CognitoError } from "cognito-local/lib/errors.js";
import { Router } from "cognito-local/lib/server/Router.js";
import {
  attributeValue,
  type User,
  UserPoolServiceImpl,
} from "cognito-local/lib/services/userPoolService.js";
import { SIGN_UP_ATTRIBUTE } from "#domain/people/member.ts";
import type { Inbox } from "#local/inbox.ts";
import { PoolStore } from "./store.ts";
import { CLIENT_ID, type TokenIssuer, USER_POOL_ID } from "./tokens.ts";

/** cognito-local, wired to one pool with e-mail usernames and one client. */
export type Pool = {
  /** Runs an operation as cognito-local has it. A refresh names its token for the issuer. */
  run: (operation: string, input: object, refreshToken?: string) => Promise<object>;
  find: (username: string) => Promise<User | null>;
  findByRefreshToken: (token: string) => Promise<User | null>;
  save: (user: User) => Promise<void>;
  sendSignUpCode: (user: User) => Promise<void>;
};

const SUBJECTS: Record<string, string> = {
  ForgotPassword: "Your password reset code",
  AdminCreateUser: "Your temporary password",
};

const logger = { debug() {}, info() {}, warn() {}, error() {}, child: (): object => logger };
const context = { logger };

function newCode(): string {
  return String(randomInt(1_000_000)).padStart(6, "0");
}

export function openPool(dataDir: string, issuer: TokenIssuer, inbox: Inbox): Pool {
  const clock = { get: () => new Date() };
  const options = {
    Id: USER_POOL_ID,
    UsernameAttributes: ["email"],
    AutoVerifiedAttributes: ["email"],
    // `SoftwareTokens` asks for the second factor, in front of cognito-local.
    MfaConfiguration: "OFF",
    SchemaAttributes: ["email", "email_verified", SIGN_UP_ATTRIBUTE].map((Name) => ({
      Name,
      Mutable: true,
    })),
  };
  const users = new UserPoolServiceImpl(
    null,
    clock,
    new PoolStore(join(dataDir, "accounts.json")),
    options,
  );

  function only<Value>(
    id: string,
    value: Value,
  ): (context: unknown, given: string) => Promise<Value> {
    return async (_context, given) => {
      if (given !== id)
        throw new CognitoError("ResourceNotFoundException", `${given} does not exist.`);
      return value;
    };
  }

  function sendCode(source: string, user: User, code: string): void {
    const subject = SUBJECTS[source] ?? "Your verification code";
    inbox.deliver({
      from: "no-reply@verandah.test",
      to: attributeValue("email", user.Attributes) ?? "",
      subject,
      text: `${subject} is ${code}`,
      html: "",
      reply_to: null,
      headers: {},
    });
  }

  const route = Router({
    clock,
    cognito: {
      getUserPool: only(USER_POOL_ID, users),
      getUserPoolForClientId: only(CLIENT_ID, users),
      getAppClient: only(CLIENT_ID, { ClientId: CLIENT_ID, UserPoolId: USER_POOL_ID }),
    },
    messages: {
      deliver: async (
        _context: unknown,
        source: string,
        _client: string,
        _pool: string,
        user: User,
        code: string,
      ) => sendCode(source, user, code),
    },
    otp: newCode,
    tokenGenerator: issuer,
    triggers: { enabled: () => false },
  });

  return {
    run: (operation, input, refreshToken) => route(operation)({ ...context, refreshToken }, input),
    find: (username) => users.getUserByUsername(context, username),
    findByRefreshToken: (token) => users.getUserByRefreshToken(context, token),
    save: (user) => users.saveUser(context, user),
    async sendSignUpCode(user) {
      const ConfirmationCode = newCode();
      await users.saveUser(context, { ...user, ConfirmationCode });
      sendCode("SignUp", user, ConfirmationCode);
    },
  };
}
