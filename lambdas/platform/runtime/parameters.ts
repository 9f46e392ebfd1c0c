import { GetParameterCommand, ParameterNotFound, SSMClient } from "@aws-sdk/client-ssm";
import { PARAMETERS, type ParameterName } from "#domain/deployment/environment.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { environment } from "./environment.ts";
import { awsPatience } from "./timeouts.ts";

const MAX_AGE_MS = 30 * SECOND_MS;

const ssm = new SSMClient(awsPatience("ssm"));
// Powertools' parameter cache forgets an absent parameter, so it would ask SSM on every request.
const cache = new Map<ParameterName, { value: string | null; readAt: number }>();

async function fetchParameter(name: ParameterName): Promise<string | null> {
  const Name = `${environment.PARAMETER_PREFIX}/${PARAMETERS[name]}`;
  try {
    const { Parameter } = await ssm.send(new GetParameterCommand({ Name, WithDecryption: true }));
    return Parameter?.Value ?? null;
  } catch (error) {
    if (error instanceof ParameterNotFound) return null;
    throw error;
  }
}

/** Null where it is not set. Absence is cached too, since most switches never are. */
export async function readParameter(name: ParameterName): Promise<string | null> {
  const cached = cache.get(name);
  if (cached && Date.now() - cached.readAt < MAX_AGE_MS) return cached.value;
  const value = await fetchParameter(name);
  cache.set(name, { value, readAt: Date.now() });
  return value;
}

export async function isSwitchedOn(
  name: Extract<ParameterName, `${string}Switch`>,
): Promise<boolean> {
  return (await readParameter(name)) !== "off";
}

/** The site's origin, with no trailing slash. */
export async function siteUrl(): Promise<string> {
  const url = await readParameter("siteUrl");
  if (!url) throw new Error(`The ${PARAMETERS.siteUrl} parameter is not set`);
  return url;
}
