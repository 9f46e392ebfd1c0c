import { Duration } from "aws-cdk-lib";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import {
  Architecture,
  Code,
  type FunctionOptions,
  Function as LambdaFunction,
  Runtime,
} from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import type { FunctionEnvironment } from "#domain/deployment/environment.ts";
import type { FunctionName } from "#domain/deployment/functions.ts";
import { LIMITS } from "#domain/limits.ts";
import type { Bundle } from "#lib/build/functions.ts";
import { resourceName } from "#lib/names.ts";
import type { Settings } from "#lib/settings.ts";
import { Logs } from "./logs.ts";

/** The timeout is just inside the HTTP API's 30 seconds. */
const DEFAULTS: FunctionOptions = { memorySize: 1024, timeout: Duration.seconds(29) };

/** CPU comes with memory: 1,769 MB is one whole core. */
const OVERRIDES: Partial<Record<FunctionName, FunctionOptions>> = {
  visitor: { memorySize: 1769 },
  // This is shorter than CloudFront's read timeout, so the stream needs no heartbeat.
  chat: { timeout: Duration.seconds(LIMITS.chatSeconds) },
  images: { memorySize: 2048 },
  jobs: { memorySize: 1769, timeout: Duration.minutes(10) },
};

export type Functions = Record<FunctionName, LambdaFunction>;

type Props = {
  name: FunctionName;
  settings: Settings;
  bundle: Bundle;
  variables: FunctionEnvironment;
  statements: PolicyStatement[];
};

/** A function with its own role and log group. */
export class AppFunction extends Construct {
  readonly lambda: LambdaFunction;

  constructor(scope: Construct, id: string, props: Props) {
    super(scope, id);
    const { name, settings, bundle, variables, statements } = props;
    const functionName = resourceName(settings.stage, name);
    const logGroup = new Logs(this, "Logs", { logGroupName: `/aws/lambda/${functionName}` });
    const writeLogs = new PolicyStatement({
      actions: ["logs:CreateLogStream", "logs:PutLogEvents"],
      resources: [logGroup.logGroupArn],
    });

    this.lambda = new LambdaFunction(this, "Function", {
      ...DEFAULTS,
      ...OVERRIDES[name],
      functionName,
      runtime: Runtime.NODEJS_24_X,
      // Native code is x86_64, so that the tests can load the very files that are deployed.
      architecture: bundle.native ? Architecture.X86_64 : Architecture.ARM_64,
      code: Code.fromAsset(bundle.directory),
      handler: "index.handler",
      environment: Object.fromEntries(
        Object.entries(variables).filter(([, value]) => value !== undefined),
      ),
      // Nothing is reserved by default, because a new account's quota is too low to allow it.
      reservedConcurrentExecutions: settings.reservedConcurrency[name],
      logGroup,
      role: new Role(this, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") }),
      initialPolicy: [writeLogs, ...statements],
    });
  }
}
