import type { IncomingMessage } from "node:http";
import pLimit from "p-limit";
import { awsError, operationOf } from "#local/aws/protocol.ts";
import { type Endpoint, type Reply, readBody } from "#local/http.ts";
import type { Service, StackContext } from "#local/service.ts";
import { startEmbeddedDynamoDb } from "./embedded.ts";
import { type Forward, forwardTo } from "./forward.ts";
import { isTooLarge } from "./item-size.ts";
import { type DynamoRequest, emptyKeyOf, halve, partitionsOf, WRITES } from "./requests.ts";
import { ensureTable } from "./table.ts";

/** moto checks a condition and writes in two steps, so simultaneous writes could all pass. */
function oneWriteAtATime(forward: Forward): Forward {
  const inTurn = pLimit(1);
  return (request, body) =>
    WRITES.has(operationOf(request))
      ? inTurn(() => forward(request, body))
      : forward(request, body);
}

/** Stands between the functions and any DynamoDB, to log calls, add missing checks and inject faults. */
function relay(upstream: Forward, { faults, calls }: StackContext): Endpoint {
  let served = 0;

  async function forward(request: IncomingMessage, body: Buffer | string): Promise<Reply> {
    const headers = { "content-type": "application/x-amz-json-1.0" };
    return { ...(await upstream(request, body)), headers };
  }

  /** Counts the writes that match the `failWrite` fault, and returns the fault on the nth of them. */
  function takeWriteFault(partitions: string[]): { applied: boolean } | null {
    const fault = faults.active.failWrite;
    if (!fault || !partitions.some((key) => key.startsWith(fault.partition)) || --fault.nth > 0)
      return null;
    delete faults.active.failWrite;
    return fault;
  }

  return async ({ request, response }) => {
    const operation = operationOf(request);
    const body = await readBody(request);
    const input: DynamoRequest = JSON.parse(body.toString());
    const leadingKeys = partitionsOf(input);
    const table = input.TableName ?? Object.keys(input.RequestItems ?? {})[0];
    calls.record(request, {
      action: `dynamodb:${operation}`,
      table,
      index: input.IndexName,
      leadingKeys,
    });

    if (faults.hangs("dynamodb", response)) return undefined;
    const emptyKey = emptyKeyOf(input);
    if (emptyKey) {
      return awsError(
        "ValidationException",
        `The key attribute ${emptyKey} cannot be an empty string.`,
      );
    }
    if (await isTooLarge(input, request, upstream)) {
      return awsError("ValidationException", "Item size has exceeded the maximum allowed size");
    }
    const { throttleEvery, partialBatches } = faults.active;
    if (throttleEvery && ++served % throttleEvery === 0) {
      return awsError("ProvisionedThroughputExceededException", "Injected fault.");
    }
    const writeFault = WRITES.has(operation) && takeWriteFault(leadingKeys);
    if (writeFault) {
      if (writeFault.applied) await forward(request, body);
      return awsError("InjectedFault", "This write was told to fail.");
    }
    const [half, unprocessed] = (partialBatches && halve(input)) || [];
    if (!half) return forward(request, body);
    const reply = await forward(request, JSON.stringify(half));
    return {
      ...reply,
      body: JSON.stringify({ ...JSON.parse(String(reply.body)), ...unprocessed }),
    };
  };
}

export async function startDynamoDb(
  context: StackContext,
): Promise<Service & { isNewTable: boolean }> {
  const { settings, origin } = context;
  const { url, forward, stop } = settings.DYNAMODB_ENDPOINT
    ? {
        url: settings.DYNAMODB_ENDPOINT,
        forward: oneWriteAtATime(forwardTo(settings.DYNAMODB_ENDPOINT)),
        stop: undefined,
      }
    : await startEmbeddedDynamoDb(context);
  return {
    isNewTable: await ensureTable(url, settings),
    environment: {
      AWS_ENDPOINT_URL_DYNAMODB: `${origin}/_local/aws/dynamodb`,
      TABLE_NAME: settings.TABLE_NAME,
    },
    endpoints: { "POST /_local/aws/dynamodb*": relay(forward, context) },
    stop,
  };
}
