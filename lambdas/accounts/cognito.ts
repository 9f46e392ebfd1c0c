import {
  AdminAddUserToGroupCommand,
  AdminDeleteUserCommand,
  AdminGetUserCommand,
  AdminRemoveUserFromGroupCommand,
  CognitoIdentityProviderClient,
  UserNotFoundException,
} from "@aws-sdk/client-cognito-identity-provider";
import { ADMIN_GROUP } from "#domain/people/member.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import { accountKey, accounts } from "./store.ts";

const ID_TOKEN_LIFE_MS = HOUR_MS;

const cognito = new CognitoIdentityProviderClient(awsPatience("cognito"));
const UserPoolId = environment.USER_POOL_ID;

function nullIfUnknown(error: unknown): null {
  if (error instanceof UserNotFoundException) return null;
  throw error;
}

export async function deleteUser(memberId: string): Promise<void> {
  await cognito
    .send(new AdminDeleteUserCommand({ UserPoolId, Username: memberId }))
    .catch(nullIfUnknown);
}

/** False, with nothing changed, where no account has this address. */
export async function setAdministrator(email: string, isAdmin: boolean): Promise<boolean> {
  const user = await cognito
    .send(new AdminGetUserCommand({ UserPoolId, Username: email }))
    .catch(nullIfUnknown);
  if (!user?.Username) return false;
  const membership = { UserPoolId, Username: user.Username, GroupName: ADMIN_GROUP };
  if (isAdmin) await cognito.send(new AdminAddUserToGroupCommand(membership));
  else await cognito.send(new AdminRemoveUserFromGroupCommand(membership));
  const not_admin_until = isAdmin ? null : isoAfter(ID_TOKEN_LIFE_MS);
  await accounts.update(
    accountKey(user.Username),
    (account) => account && { ...account, not_admin_until },
  );
  return true;
}
