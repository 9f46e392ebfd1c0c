import { GetParameterCommand, ParameterNotFound, SSMClient } from "@aws-sdk/client-ssm";
import { SECOND_MS } from "#domain/time/duration.ts";
import { REGION } from "#lib/settings.ts";

export const TIMEOUT_MS = 20 * SECOND_MS;

/** The stacks are in this region whatever the shell says. */
export const CLIENT = { region: REGION, maxAttempts: 2 };

export function inTime(): { abortSignal: AbortSignal } {
  return { abortSignal: AbortSignal.timeout(TIMEOUT_MS) };
}

export async function findParameter(Name: string, region = REGION): Promise<string | undefined> {
  try {
    const command = new GetParameterCommand({ Name, WithDecryption: true });
    const { Parameter } = await new SSMClient({ ...CLIENT, region }).send(command, inTime());
    return Parameter?.Value?.trim();
  } catch (error) {
    if (error instanceof ParameterNotFound) return undefined;
    throw error;
  }
}
