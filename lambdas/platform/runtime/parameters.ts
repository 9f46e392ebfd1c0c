import { PARAMETERS, type ParameterName } from "#domain/deployment/environment.ts";
import { SECOND_MS } from "#domain/time/duration.ts";

const MAX_AGE_MS = 30 * SECOND_MS;

// Powertools' parameter cache forgets an absent parameter, so it would ask SSM on every request.
const cache = new Map<ParameterName, { value: string | null; readAt: number }>();

/** Null where it is not set. Absence is cached too, since most switches never are. */
export async function readParameter(name: ParameterName): Promise<string | null> {
  const cached = cache.get(name);
  if (cached && Date.now() - cached.readAt < MAX_AGE_MS) return cached.value;
  const { fetchParameter } = await import("./ssm.ts");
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
