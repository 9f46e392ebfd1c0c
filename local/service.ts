import type { ParameterName } from "#domain/deployment/environment.ts";
import type { CallLog } from "./aws/call-log.ts";
import type { Faults } from "./faults.ts";
import type { Endpoints } from "./http.ts";
import type { Settings } from "./settings.ts";

export type StackContext = {
  settings: Settings;
  /** The gateway as programs reach it. A service's endpoints are mounted here. */
  origin: string;
  /** The site as a browser opens it. */
  siteUrl: string;
  faults: Faults;
  calls: CallLog;
};

/** A local stand-in for one outside service. `startStack` lists them. */
export type Service = {
  /** What functions need in order to find it, such as `AWS_ENDPOINT_URL_SSM`. */
  environment?: Record<string, string>;
  /** SSM parameters that it sets at each start. */
  parameters?: Partial<Record<ParameterName, string>>;
  endpoints?: Endpoints;
  stop?: () => Promise<void>;
};

/** Every dummy credential has this secret. */
export const SECRET_ACCESS_KEY = "local";
