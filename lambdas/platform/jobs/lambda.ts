import { InvokeCommand, LambdaClient } from "@aws-sdk/client-lambda";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";

const lambda = new LambdaClient(awsPatience("lambda"));

/** Starts another function, and does not wait for it. */
export async function startFunction(FunctionName: string, event: object): Promise<void> {
  await lambda.send(
    new InvokeCommand({ FunctionName, InvocationType: "Event", Payload: JSON.stringify(event) }),
  );
}

const patientLambda = new LambdaClient(awsPatience("otherFunction"));

/** Runs another function, and waits for it to succeed. */
export async function callFunction(FunctionName: string, event: object): Promise<void> {
  const { FunctionError, Payload } = await patientLambda.send(
    new InvokeCommand({ FunctionName, Payload: JSON.stringify(event) }),
  );
  if (FunctionError) throw new Error(`${FunctionName} failed: ${Payload?.transformToString()}`);
}
