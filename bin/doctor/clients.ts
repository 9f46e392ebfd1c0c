import { GetParameterCommand, ParameterNotFound, SSMClient } from "@aws-sdk/client-ssm";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import { REGION } from "#lib/settings.ts";

/** The stacks are in this region whatever the shell says. */
export const CLIENT = { region: REGION, ...awsPatience("command") };

export async function findParameter(Name: string, region = REGION): Promise<string | undefined> {
  try {
    const command = new GetParameterCommand({ Name, WithDecryption: true });
    const { Parameter } = await new SSMClient({ ...CLIENT, region }).send(command);
    return Parameter?.Value?.trim();
  } catch (error) {
    if (error instanceof ParameterNotFound) return undefined;
    throw error;
  }
}
