import { randomBytes } from "node:crypto";
import {
  AdminAddUserToGroupCommand,
  AdminCreateUserCommand,
  AdminDisableUserCommand,
  AdminSetUserPasswordCommand,
  CognitoIdentityProviderClient,
  CreateGroupCommand,
  paginateListGroups,
  paginateListUsers,
  paginateListUsersInGroup,
  type UserType,
} from "@aws-sdk/client-cognito-identity-provider";
import { deleteUser } from "#lambdas/accounts/cognito.ts";
import { pacedBatches } from "#lambdas/platform/jobs/pace.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import type { RecordOf } from "./format.ts";

type Account = RecordOf<"accounts">;
export type PoolUser = Omit<Account, "groups"> & { status: UserType["UserStatus"] };

/** Cognito's quotas are a few dozen calls a second, and are shared with members' own. */
const PACE = { batchSize: 5, unitsPerSecond: 10 };

const client = new CognitoIdentityProviderClient(awsPatience("bulkCommand"));
const UserPoolId = environment.USER_POOL_ID;

/** In a pool that signs in by e-mail, the user name is the member's id. */
function toPoolUser({ Username = "", Attributes = [], Enabled, UserStatus }: UserType): PoolUser {
  const pairs = Attributes.map(({ Name = "", Value = "" }) => [Name, Value] as const);
  return {
    id: Username,
    email: new Map(pairs).get("email")?.toLowerCase() ?? "",
    enabled: Enabled !== false,
    attributes: Object.fromEntries(pairs.filter(([name]) => name.startsWith("custom:"))),
    status: UserStatus,
  };
}

export async function* poolUsers(): AsyncGenerator<PoolUser> {
  for await (const { Users = [] } of paginateListUsers({ client }, { UserPoolId }))
    yield* Users.map(toPoolUser);
}

async function groupNames(): Promise<string[]> {
  const names: string[] = [];
  for await (const { Groups = [] } of paginateListGroups({ client }, { UserPoolId }))
    names.push(...Groups.flatMap(({ GroupName }) => GroupName ?? []));
  return names;
}

/** An unconfirmed sign-up is left out: it holds no data, and a restore would verify its address. */
export async function* readAccounts(): AsyncGenerator<Account> {
  const groups = new Map<string, string[]>();
  for (const GroupName of await groupNames()) {
    for await (const page of paginateListUsersInGroup({ client }, { UserPoolId, GroupName })) {
      for (const { Username = "" } of page.Users ?? [])
        groups.set(Username, [...(groups.get(Username) ?? []), GroupName]);
    }
  }
  for await (const { status, ...user } of poolUsers()) {
    if (status !== "UNCONFIRMED") yield { ...user, groups: groups.get(user.id) ?? [] };
  }
}

async function create({ email, attributes }: Account): Promise<PoolUser> {
  const all = { ...attributes, email, email_verified: "true" };
  const { User = {} } = await client.send(
    new AdminCreateUserCommand({
      UserPoolId,
      Username: email,
      MessageAction: "SUPPRESS",
      UserAttributes: Object.entries(all).map(([Name, Value]) => ({ Name, Value })),
    }),
  );
  return toPoolUser(User);
}

/** Safe to repeat: a password that has been set, perhaps by its owner, is left alone. */
async function restore(account: Account, existing: PoolUser | undefined): Promise<string> {
  // Anyone could have begun a sign-up with the address since the restore started.
  const isSquatted = existing?.status === "UNCONFIRMED";
  if (isSquatted) await deleteUser(existing.id);
  const { id, status } = existing && !isSquatted ? existing : await create(account);
  const user = { UserPoolId, Username: id };
  if (status !== "CONFIRMED") {
    // Cognito refuses "Forgot password" while a password is temporary.
    const Password = randomBytes(32).toString("base64url");
    await client.send(new AdminSetUserPasswordCommand({ ...user, Password, Permanent: true }));
  }
  for (const GroupName of account.groups)
    await client.send(new AdminAddUserToGroupCommand({ ...user, GroupName }));
  if (!account.enabled) await client.send(new AdminDisableUserCommand(user));
  return id;
}

/** Answers each member's new id, by their old one. */
export async function restoreAccounts(
  accounts: AsyncIterable<Account>,
): Promise<Map<string, string>> {
  const existing = new Map<string, PoolUser>();
  for await (const user of poolUsers()) existing.set(user.email, user);
  const known = new Set(await groupNames());
  const newIds = new Map<string, string>();
  for await (const batch of pacedBatches(accounts, PACE)) {
    for (const GroupName of batch.flatMap(({ groups }) => groups)) {
      if (!known.has(GroupName))
        await client.send(new CreateGroupCommand({ UserPoolId, GroupName }));
      known.add(GroupName);
    }
    await Promise.all(
      batch.map(async (each) => newIds.set(each.id, await restore(each, existing.get(each.email)))),
    );
  }
  return newIds;
}
