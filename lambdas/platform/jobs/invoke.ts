import type { JobName } from "#domain/deployment/jobs.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

/** Starts a job ahead of its schedule, and does not wait for it. */
export async function startJob(job: JobName, subject?: string): Promise<void> {
  const { startFunction } = await import("./lambda.ts");
  await startFunction(environment.JOBS_FUNCTION, { job, subject });
}
