import { setTimeout as sleep } from "node:timers/promises";
import { ConfiguredRetryStrategy } from "@smithy/core/retry";
import { busy } from "#lambdas/platform/http/problem.ts";
import { PATIENCE } from "#lambdas/platform/runtime/timeouts.ts";

const MAX_ATTEMPTS = 20;
const THROTTLED_ATTEMPTS = 10;
const FIRST_DELAY_MS = 10;
const MAX_DELAY_MS = 1000;

function retryDelayMs(attempt: number): number {
  return Math.random() * Math.min(FIRST_DELAY_MS * 2 ** attempt, MAX_DELAY_MS);
}

/** Waits, with jitter, before attempt number `attempt + 1`. Answers 503 when there have been too many. */
export async function backOff(attempt: number): Promise<void> {
  if (attempt >= MAX_ATTEMPTS) throw busy();
  await sleep(retryDelayMs(attempt));
}

type Refresh = ConfiguredRetryStrategy["refreshRetryTokenForRetry"];

/**
 * Many quick attempts after a throttle, since the SDK's own waits add up to more than a request may
 * take. Retries share one budget across calls, so callers still see a throttle (as a 503) when the
 * table stays overloaded. A timeout is slow, so it gets fewer attempts.
 */
export class TableRetries extends ConfiguredRetryStrategy {
  constructor() {
    super(THROTTLED_ATTEMPTS, retryDelayMs);
  }

  override async refreshRetryTokenForRetry(
    ...[token, failure]: Parameters<Refresh>
  ): ReturnType<Refresh> {
    const isSpent = token.getRetryCount() + 1 >= PATIENCE.dynamodb.attempts;
    if (isSpent && failure.error?.name === "TimeoutError") throw failure.error;
    return super.refreshRetryTokenForRetry(token, failure);
  }
}
