import { z } from "zod";
import { profileSchema, settingsSchema } from "#domain/member.ts";
import type { Key } from "#lambdas/platform/dynamo.ts";
import { Entity } from "#lambdas/platform/entity.ts";
import { queueKey } from "#lambdas/platform/queue.ts";

export const PROFILE_QUEUE = "profiles";

const accountSchema = profileSchema.extend({
  ...settingsSchema.shape,
  /** Set until the member's listings have caught up with a change to the profile. */
  sync_due_at: z.string().nullable(),
});
export type Account = z.infer<typeof accountSchema>;

export function memberPartition(memberId: string): string {
  return `USER#${memberId}`;
}

export function accountKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: "PROFILE" };
}

export const accounts = new Entity({
  kind: "profile",
  schema: accountSchema,
  key: ({ id }) => accountKey(id),
  indexKeys: ({ id, sync_due_at }) => ({ byQueue: queueKey(PROFILE_QUEUE, sync_due_at, id) }),
});

export function updateAccount(
  memberId: string,
  change: (account: Account) => Account,
): Promise<Account> {
  return accounts.update(accountKey(memberId), (account) => {
    if (!account) throw new Error(`Member ${memberId} has no profile`);
    return change(account);
  });
}
