import { InvokeCommand, LambdaClient } from "@aws-sdk/client-lambda";
import type { JobName } from "#domain/deployment/jobs.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";

const lambda = new LambdaClient(awsPatience("lambda"));

/** Starts a job ahead of its schedule, and does not wait for it. */
export async function startJob(job: JobName): Promise<void> {
  await lambda.send(
    new InvokeCommand({
      FunctionName: environment.JOBS_FUNCTION,
      InvocationType: "Event",
      Payload: JSON.stringify({ job }),
    }),
  );
}
