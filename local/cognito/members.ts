import { randomUUID } from "node:crypto";
import { z } from "zod";
import { ADMIN_GROUP, SIGN_UP_ATTRIBUTE } from "#domain/people/member.ts";
import type { Pool } from "./pool.ts";
import { CLIENT_ID, type Tokens, USER_POOL_ID } from "./tokens.ts";

export const newMemberSchema = z.object({
  email: z
    .email()
    .toLowerCase()
    .default(() => `member-${randomUUID().slice(0, 13)}@example.test`),
  password: z.string().default("kia-ora-verandah"),
  admin: z.boolean().default(false),
  /** What the sign-up form would have sent. */
  details: z.record(z.string(), z.unknown()).default({}),
});

export type NewMember = z.input<typeof newMemberSchema>;
export type SignedInMember = { id: string; email: string; password: string; tokens: Tokens };

/** Signs a member in without asking for a password or a code. Null where there is none to sign in. */
export async function signInMember(pool: Pool, member: NewMember): Promise<SignedInMember | null> {
  const { email, password, admin, details } = newMemberSchema.parse(member);
  const target = { UserPoolId: USER_POOL_ID, Username: email };
  if (!(await pool.find(email))) {
    await pool.run("AdminCreateUser", {
      ...target,
      MessageAction: "SUPPRESS",
      UserAttributes: [
        { Name: "email_verified", Value: "true" },
        { Name: SIGN_UP_ATTRIBUTE, Value: JSON.stringify(details) },
      ],
    });
    await pool.run("AdminSetUserPassword", { ...target, Password: password, Permanent: true });
  }
  const user = await pool.find(email);
  if (user?.UserStatus !== "CONFIRMED") return null;
  if (admin) await pool.run("AdminAddUserToGroup", { ...target, GroupName: ADMIN_GROUP });
  const answer = (await pool.run("InitiateAuth", {
    ClientId: CLIENT_ID,
    AuthFlow: "USER_PASSWORD_AUTH",
    AuthParameters: { USERNAME: email, PASSWORD: user.Password },
  })) as { AuthenticationResult: Tokens };
  return { id: user.Username, email, password: user.Password, tokens: answer.AuthenticationResult };
}
