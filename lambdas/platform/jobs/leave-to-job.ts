import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";

/** Waits for a step that a job will finish if it fails, so that its failure does not fail the request. */
export async function orLeaveToJob(step: Promise<unknown>): Promise<void> {
  await step.catch((error: unknown) => logger.warn("A step is left to a job", loggable(error)));
}
