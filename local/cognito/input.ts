import { CognitoError } from "cognito-local/lib/errors.js";
import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { SIGN_UP_ATTRIBUTE } from "#domain/people/member.ts";

const MAX_ATTRIBUTE_LENGTH = 2048;
const WRITABLE_ATTRIBUTES = ["email", SIGN_UP_ATTRIBUTE];

const PASSWORD_PATTERN = /^[\S]+.*[\S]+$/;

const username = z.string().toLowerCase();
const password = z.string().max(256).optional();

const attributeSchema = z
  .object({ Name: z.string(), Value: z.string().max(MAX_ATTRIBUTE_LENGTH) })
  .transform(({ Name, Value }) => ({
    Name,
    Value: Name === "email" ? Value.toLowerCase() : Value,
  }));

/**
 * The fields that are checked or corrected before cognito-local gets them. Others pass unchanged.
 */
export const inputSchema = z.looseObject({
  ClientId: z.string().optional(),
  Username: username.default(""),
  Password: password,
  PreviousPassword: password,
  ProposedPassword: password,
  ChallengeResponses: z
    .looseObject({ USERNAME: username.optional(), SOFTWARE_TOKEN_MFA_CODE: z.string().optional() })
    .optional(),
  Session: z.string().optional(),
  UserCode: z.string().optional(),
  SoftwareTokenMfaSettings: z
    .object({ Enabled: z.boolean(), PreferredMfa: z.boolean() })
    .partial()
    .optional(),
  UserAttributes: z.array(attributeSchema).optional(),
  AccessToken: z.string().optional(),
  RefreshToken: z.string().optional(),
  AuthParameters: z
    .looseObject({
      USERNAME: username.optional(),
      PASSWORD: password,
      REFRESH_TOKEN: z.string().optional(),
    })
    .optional(),
});

export type Input = z.output<typeof inputSchema>;

/** The password policy and the client's write permissions of the deployed pool. */
export function enforcePolicy(
  operation: string,
  { Password, PreviousPassword, ProposedPassword, UserAttributes = [] }: Input,
): void {
  const newPassword = Password ?? ProposedPassword ?? (operation === "SignUp" ? "" : null);
  if (newPassword !== null && newPassword.length < LIMITS.passwordMin) {
    throw new CognitoError(
      "InvalidPasswordException",
      "Password did not conform with policy: Password not long enough",
    );
  }
  const given = {
    password: Password,
    previousPassword: PreviousPassword,
    proposedPassword: ProposedPassword,
  };
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || PASSWORD_PATTERN.test(value)) continue;
    throw new CognitoError(
      "InvalidParameterException",
      `1 validation error detected: Value at '${name}' failed to satisfy constraint: Member must satisfy regular expression pattern: ${PASSWORD_PATTERN.source}`,
    );
  }
  if (
    !operation.startsWith("Admin") &&
    UserAttributes.some(({ Name }) => !WRITABLE_ATTRIBUTES.includes(Name))
  ) {
    throw new CognitoError(
      "NotAuthorizedException",
      "A client attempted to write unauthorized attribute",
    );
  }
}
