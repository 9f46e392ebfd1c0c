import { devNull } from "node:os";
import { functionEnvironmentSchema } from "#domain/deployment/environment.ts";
import { SECRET_ACCESS_KEY, type Service, type StackContext } from "#local/service.ts";

export type Environment = Record<string, string>;

/** The commit that `dist/` was built from. The bundler defines it. */
declare const BUILD_COMMIT: string;

function isPassedThrough(name: string): boolean {
  return name in functionEnvironmentSchema.shape || name.startsWith("POWERTOOLS_");
}

/** Everything that a function sees. Nothing else of the developer's environment reaches it. */
export function functionEnvironment(
  { settings, origin }: StackContext,
  services: Service[],
): Environment {
  const environment: Record<string, string | undefined> = {
    STAGE: "dev",
    COMMIT: BUILD_COMMIT,
    PRODUCT_NAME: "Verandah",
    MAIL_SENDER: "no-reply@verandah.test",
    ORIGIN_SECRET: "local-origin-secret",
    POWERTOOLS_LOG_LEVEL: "WARN",
    POWERTOOLS_METRICS_DISABLED: "true",
    ...Object.fromEntries(Object.entries(settings.given).filter(([name]) => isPassedThrough(name))),

    AWS_REGION: settings.AWS_REGION,
    AWS_ACCESS_KEY_ID: settings.AWS_ACCESS_KEY_ID,
    AWS_SECRET_ACCESS_KEY: SECRET_ACCESS_KEY,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    // A service with no stand-in is refused here, and never reaches AWS.
    AWS_ENDPOINT_URL: `${origin}/_local/aws/unknown`,
    ...Object.assign({}, ...services.map((service) => service.environment)),
  };
  // An empty variable, such as `MAIL_SENDER=`, removes the default.
  return Object.fromEntries(
    Object.entries(environment).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

/** Points this process's SDK clients at a local stack. Call it before importing from `lambdas/`. */
export function adoptEnvironment(environment: Environment): void {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith("AWS_") || name in functionEnvironmentSchema.shape)
      delete process.env[name];
  }
  Object.assign(process.env, environment);
}
