import { GetCallerIdentityCommand, STSClient } from "@aws-sdk/client-sts";
import { type Finding, fail, pass, warn } from "#bin/findings.ts";
import { REGION, type Settings } from "#lib/settings.ts";
import { CLIENT, findParameter } from "./clients.ts";

const BOOTSTRAP_VERSION = "/cdk-bootstrap/hnb659fds/version";
/** The oldest bootstrap version that has every role the CDK's default synthesizer uses. */
const OLDEST_BOOTSTRAP = 8;

export async function checkCredentials({ account, stage }: Settings): Promise<Finding> {
  const command = new GetCallerIdentityCommand();
  const { Account, Arn = "" } = await new STSClient(CLIENT).send(command);
  if (!account || account === Account) return pass(Arn);
  return fail(
    `These are for the account ${Account}, and ${stage} is in ${account}`,
    "Set AWS_PROFILE to a profile of that account.",
  );
}

export function checkRegion(): Finding {
  const chosen = process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || REGION;
  if (chosen === REGION) return pass(REGION);
  return warn(
    `Your shell says ${chosen}, but the stacks deploy to ${REGION}`,
    `Set AWS_REGION=${REGION}, or other commands will look in the wrong place.`,
  );
}

export async function checkBootstrap({ stage }: Settings, region: string): Promise<Finding> {
  const version = await findParameter(BOOTSTRAP_VERSION, region);
  if (Number(version) >= OLDEST_BOOTSTRAP) return pass(`Version ${version} in ${region}`);
  return fail(
    version ? `Version ${version} in ${region} is too old` : `${region} is not bootstrapped`,
    `npx cdk bootstrap -c env=${stage}`,
  );
}
