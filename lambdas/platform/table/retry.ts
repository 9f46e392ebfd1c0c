import { setTimeout as sleep } from "node:timers/promises";
import { busy } from "#lambdas/platform/http/problem.ts";

const MAX_ATTEMPTS = 20;
const FIRST_DELAY_MS = 10;
const MAX_DELAY_MS = 1000;

export function retryDelayMs(attempt: number): number {
  return Math.random() * Math.min(FIRST_DELAY_MS * 2 ** attempt, MAX_DELAY_MS);
}

/** Waits, with jitter, before attempt number `attempt + 1`. Answers 503 when there have been too many. */
export async function backOff(attempt: number): Promise<void> {
  if (attempt >= MAX_ATTEMPTS) throw busy();
  await sleep(retryDelayMs(attempt));
}
