import { GetAccountSettingsCommand, LambdaClient } from "@aws-sdk/client-lambda";
import { type Finding, fail, pass, warn } from "#bin/findings.ts";
import { REGION, type Settings } from "#lib/settings.ts";
import { CLIENT } from "./clients.ts";

/** Lambda refuses a reservation that would leave less than this. */
const UNRESERVED = 100;
const ASK = `Ask for more of Lambda's "Concurrent executions" in Service Quotas, in ${REGION}`;

export async function checkConcurrency({ reservedConcurrency }: Settings): Promise<Finding> {
  const command = new GetAccountSettingsCommand();
  const { AccountLimit } = await new LambdaClient(CLIENT).send(command);
  const quota = AccountLimit?.ConcurrentExecutions ?? 0;
  const reserved = Object.values(reservedConcurrency).reduce((sum, each) => sum + each, 0);
  if (reserved > 0 && reserved + UNRESERVED > quota) {
    return fail(
      `Reserving ${reserved} needs a quota of ${reserved + UNRESERVED}, and it is ${quota}`,
      `${ASK}, or remove reservedConcurrency.`,
    );
  }
  return quota < UNRESERVED
    ? warn(`Only ${quota} requests can run at once, so a few visitors can fill it`, `${ASK}.`)
    : pass(`${quota} requests can run at once`);
}
