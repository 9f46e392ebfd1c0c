import { FUNCTION_SECONDS } from "#domain/deployment/functions.ts";
import { SECOND_MS } from "#domain/time/duration.ts";

/**
 * How long one attempt at a call may wait, and how many attempts it gets. A function's calls give
 * up well within its own timeout, which leaves time to answer. Bedrock streams, so its calls have
 * a watchdog instead, in `lambdas/assistant/model.ts`.
 */
export const PATIENCE = {
  dynamodb: { seconds: 4, attempts: 3 },
  s3: { seconds: 4, attempts: 3 },
  s3Copy: { seconds: 9, attempts: 2 },
  ssm: { seconds: 3, attempts: 3 },
  cognito: { seconds: 4, attempts: 3 },
  lambda: { seconds: 3, attempts: 2 },
  otherFunction: { seconds: 15, attempts: 1 },
  // SendEmail is not idempotent, and a visitor is waiting: retries are left to the outbox.
  ses: { seconds: 5, attempts: 1 },
  stripe: { seconds: 8, attempts: 2 },

  // The rest are for the `verandah` command, which may be on a slow line far from the region.
  command: { seconds: 20, attempts: 2 },
  bulkCommand: { seconds: 120, attempts: 10 },
  wholeJob: { seconds: FUNCTION_SECONDS.jobs + 30, attempts: 1 },
} as const;

type Call = keyof typeof PATIENCE;

const CONNECT_MS = 10 * SECOND_MS;

type AwsPatience = {
  maxAttempts: number;
  requestHandler: {
    connectionTimeout: number;
    requestTimeout: number;
    throwOnRequestTimeout: true;
    socketTimeout: number;
  };
};

/** Settings for an AWS client, which by default waits for ever. */
export function awsPatience(call: Call): AwsPatience {
  const { seconds, attempts } = PATIENCE[call];
  const timeoutMs = seconds * SECOND_MS;
  return {
    maxAttempts: attempts,
    requestHandler: {
      connectionTimeout: Math.min(timeoutMs, CONNECT_MS),
      requestTimeout: timeoutMs,
      // Without this, the SDK only logs that the time has passed.
      throwOnRequestTimeout: true,
      // The request's timeout ends when the headers arrive. This one catches a body that stalls.
      socketTimeout: timeoutMs,
    },
  };
}

/** Settings for Stripe's client. Its timeout covers the connection and the body too. */
export function stripePatience(call: Call): { timeout: number; maxNetworkRetries: number } {
  const { seconds, attempts } = PATIENCE[call];
  return { timeout: seconds * SECOND_MS, maxNetworkRetries: attempts - 1 };
}
