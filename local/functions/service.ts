import { z } from "zod";
import { FUNCTION_NAMES } from "#domain/deployment/functions.ts";
import { JOB_NAMES } from "#domain/deployment/jobs.ts";
import { awsError } from "#local/aws/protocol.ts";
import { type Endpoint, json, Refusal, readJson } from "#local/http.ts";
import type { Service, StackContext } from "#local/service.ts";
import type { Instances } from "./instances.ts";

const NAME_PREFIX = "verandah-local-";

/** Lambda's `Invoke`, and the endpoints that run a job or force cold starts. */
export function startLambda({ origin, calls }: StackContext, instances: Instances): Service {
  const invoke: Endpoint = async ({ request, url }) => {
    const requested = url.pathname.split("/").at(-2);
    const name = FUNCTION_NAMES.find((known) => NAME_PREFIX + known === requested);
    if (!name)
      return awsError("ResourceNotFoundException", `Function not found: ${requested}`, 404);
    calls.record(request, { action: "lambda:InvokeFunction", target: name });
    const reply = instances.invoke(name, await readJson(request, z.unknown())).then(
      (result) => json(result ?? null),
      (error: Error) =>
        json({ errorMessage: error.message }, 200, { "x-amz-function-error": "Unhandled" }),
    );
    return request.headers["x-amz-invocation-type"] === "Event" ? { status: 202 } : reply;
  };

  const runJob: Endpoint = async ({ url }) => {
    const job = JOB_NAMES.find((name) => url.pathname === `/_local/jobs/${name}`);
    if (!job) throw new Refusal(404, `The jobs are ${JOB_NAMES.join(", ")}.`);
    return instances
      .invoke("jobs", { job })
      .then(json, ({ message }: Error) => json({ message }, 500));
  };

  return {
    environment: {
      AWS_ENDPOINT_URL_LAMBDA: `${origin}/_local/aws/lambda`,
      JOBS_FUNCTION: `${NAME_PREFIX}jobs`,
      IMAGES_FUNCTION: `${NAME_PREFIX}images`,
    },
    endpoints: {
      "POST /_local/aws/lambda/2015-03-31/functions/*": invoke,
      "POST /_local/jobs/*": runJob,
      "DELETE /_local/instances": async () => {
        await instances.stopAll();
        return { status: 204 };
      },
    },
    stop: () => instances.stopAll(),
  };
}
