import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Context, LambdaFunctionURLEvent, StreamifyHandler } from "aws-lambda";
import { STREAM_END } from "#domain/assistant/chat.ts";
import { ROUTES, type RouteBody, type RouteKey } from "#domain/routes/index.ts";
import { Problem, toProblem } from "#lambdas/platform/http/problem.ts";
import { readBody, requireEdge } from "#lambdas/platform/http/request.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";

export type StreamHandler<Key extends RouteKey, Event extends object> = (request: {
  body: RouteBody<Key>;
  viewerAddress: string;
  timeLeftMs: () => number;
}) => AsyncIterable<Event>;

const STREAM_HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  "cache-control": "no-store",
};

function dataLine(data: string): string {
  return `data: ${data}\n\n`;
}

/**
 * Serves one route from a function URL, as server-sent events. The status waits for the first
 * event, so that an early failure is an ordinary problem document. A later one is an event.
 */
export function streamFunction<Key extends RouteKey>(
  key: Key,
  handler: StreamHandler<Key, object>,
): StreamifyHandler<LambdaFunctionURLEvent, void> {
  function eventsFor(event: LambdaFunctionURLEvent, context: Context): AsyncIterable<object> {
    const viewerAddress = requireEdge(event);
    // A function URL has no routes: CloudFront sends it every method.
    if (`${event.requestContext.http.method} ${event.rawPath}` !== key) {
      throw new Problem(404, "Not found");
    }
    const body = readBody(ROUTES[key], event) as RouteBody<Key>;
    return handler({ body, viewerAddress, timeLeftMs: () => context.getRemainingTimeInMillis() });
  }

  return awslambda.streamifyResponse(async (event: LambdaFunctionURLEvent, raw, context) => {
    const trace = { route: key, request_id: event.requestContext.requestId };
    let stream: Writable | undefined;
    // Lambda sends the status with the first write, and never with `end`.
    function write(text: string, statusCode = 200, own: object = STREAM_HEADERS): void {
      const headers = { ...own, "x-request-id": trace.request_id };
      stream ??= awslambda.HttpResponseStream.from(raw, { statusCode, headers });
      stream.write(text);
    }

    let status = 200;
    try {
      for await (const data of eventsFor(event, context)) write(dataLine(JSON.stringify(data)));
      write(dataLine(STREAM_END));
    } catch (error) {
      const problem = toProblem(error);
      if (problem !== error) {
        logger.error("Request failed", { ...trace, ...loggable(error) });
        recordMetric("ServerErrors");
      }
      const { statusCode, headers, body } = problem.toResponse();
      status = statusCode;
      write(stream ? dataLine(`{"error":${body}}`) : body, statusCode, headers);
    }
    logger.info("Request", { ...trace, status });
    await finished((stream ?? raw).end(), { readable: false });
  });
}
