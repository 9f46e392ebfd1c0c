import { Argument, Command } from "commander";
import { type TargetOptions, targetOption, withTarget } from "#bin/target.ts";
import { JOB_NAMES, type JobName } from "#domain/deployment/jobs.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import { UserError } from "#local/user-error.ts";

/** Invokes the jobs function itself, so that the job runs with its own rights, memory and logs. */
async function run(job: JobName, options: TargetOptions): Promise<void> {
  const { InvokeCommand, LambdaClient } = await import("@aws-sdk/client-lambda");
  await withTarget(options, async () => {
    const { FunctionError, Payload } = await new LambdaClient(awsPatience("wholeJob")).send(
      new InvokeCommand({
        FunctionName: process.env.JOBS_FUNCTION,
        Payload: JSON.stringify({ job }),
      }),
    );
    const answer = JSON.parse(Payload?.transformToString() ?? "{}");
    if (FunctionError) throw new UserError(answer.errorMessage);
    console.log(JSON.stringify(answer, null, 2));
  });
}

export const jobsCommand = new Command("jobs").description("work with the scheduled jobs");

jobsCommand
  .command("run")
  .description("run a job now, and print what it handled")
  .addArgument(new Argument("<job>").choices(JOB_NAMES))
  .addOption(targetOption())
  .action(run);
