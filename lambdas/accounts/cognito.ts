import { setTimeout as sleep } from "node:timers/promises";
import {
  AdminAddUserToGroupCommand,
  AdminDeleteUserCommand,
  AdminGetUserCommand,
  AdminRemoveUserFromGroupCommand,
  AdminSetUserMFAPreferenceCommand,
  AdminUserGlobalSignOutCommand,
  CognitoIdentityProviderClient,
  paginateListUsersInGroup,
  UserNotFoundException,
} from "@aws-sdk/client-cognito-identity-provider";
import { ADMIN_GROUP } from "#domain/people/member.ts";
import { SOFTWARE_TOKEN } from "#domain/people/second-factor.ts";
import { HOUR_MS, isoAfter, SECOND_MS } from "#domain/time/duration.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import { accountKey, accounts } from "./store.ts";

const ID_TOKEN_LIFE_MS = HOUR_MS;
/** How far Cognito's clock may be behind ours. */
const CLOCK_SKEW_MS = 100;

const cognito = new CognitoIdentityProviderClient(awsPatience("cognito"));
const UserPoolId = environment.USER_POOL_ID;

function nullIfUnknown(error: unknown): null {
  if (error instanceof UserNotFoundException) return null;
  throw error;
}

/** By id or by e-mail address. */
export async function findUser(
  Username: string,
): Promise<{ id: string; hasSecondFactor: boolean } | null> {
  const user = await cognito
    .send(new AdminGetUserCommand({ UserPoolId, Username }))
    .catch(nullIfUnknown);
  if (!user?.Username) return null;
  const { Username: id, UserMFASettingList = [] } = user;
  return { id, hasSecondFactor: UserMFASettingList.includes(SOFTWARE_TOKEN) };
}

export async function turnOffSecondFactor(memberId: string): Promise<void> {
  await cognito.send(
    new AdminSetUserMFAPreferenceCommand({
      UserPoolId,
      Username: memberId,
      SoftwareTokenMfaSettings: { Enabled: false, PreferredMfa: false },
    }),
  );
}

export async function deleteUser(memberId: string): Promise<void> {
  await cognito
    .send(new AdminDeleteUserCommand({ UserPoolId, Username: memberId }))
    .catch(nullIfUnknown);
}

/** Ends every sign-in so far. One that is made after this returns is accepted. */
export async function signOutEverywhere(memberId: string): Promise<void> {
  // Cognito goes first, because the caller could not try again once we refuse their token.
  await cognito.send(new AdminUserGlobalSignOutCommand({ UserPoolId, Username: memberId }));
  const signed_out_at = new Date().toISOString();
  await accounts.update(
    accountKey(memberId),
    (account) => account && { ...account, signed_out_at },
  );
  // A token gives its sign-in in whole seconds, so every sign-in of this second is refused.
  const nextSecond = (Math.floor(Date.parse(signed_out_at) / SECOND_MS) + 1) * SECOND_MS;
  await sleep(Math.max(nextSecond + CLOCK_SKEW_MS - Date.now(), 0));
}

export async function administratorIds(): Promise<string[]> {
  const ids: string[] = [];
  const group = { UserPoolId, GroupName: ADMIN_GROUP };
  for await (const { Users = [] } of paginateListUsersInGroup({ client: cognito }, group))
    ids.push(...Users.flatMap(({ Username }) => Username ?? []));
  return ids;
}

/** False, with nothing changed, where no account has this address. */
export async function setAdministrator(email: string, isAdmin: boolean): Promise<boolean> {
  const user = await findUser(email);
  if (!user) return false;
  const membership = { UserPoolId, Username: user.id, GroupName: ADMIN_GROUP };
  if (isAdmin) await cognito.send(new AdminAddUserToGroupCommand(membership));
  else await cognito.send(new AdminRemoveUserFromGroupCommand(membership));
  const not_admin_until = isAdmin ? null : isoAfter(ID_TOKEN_LIFE_MS);
  await accounts.update(
    accountKey(user.id),
    (account) => account && { ...account, not_admin_until },
  );
  return true;
}
