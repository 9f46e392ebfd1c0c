import { once } from "node:events";
import {
  constants,
  createServer,
  type Http2ServerRequest,
  type Http2ServerResponse,
  type Http2Session,
} from "node:http2";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { json, LOOPBACK } from "#local/http.ts";
import type { Service, StackContext } from "#local/service.ts";
import { eventFrame, exceptionFrame } from "./frames.ts";
import { BedrockError } from "./request.ts";
import { Cut, standInModel } from "./stand-in.ts";

type Failure = Error & { status?: number; $metadata?: { httpStatusCode?: number } };

/** The grants are checked against this name, so it has the form of an inference profile. */
const OFFLINE_MODEL_ID = "local.verandah.offline";
const CONVERSE_STREAM = /^\/model\/([^/]+)\/converse-stream$/;
const REQUESTS_KEPT = 20;

function fail(response: Http2ServerResponse, error: Failure): void {
  const { name, message, status, $metadata } = error;
  if (error instanceof Cut) response.stream.close(constants.NGHTTP2_INTERNAL_ERROR);
  else if (response.headersSent) response.end(exceptionFrame(error));
  else {
    const headers = { "content-type": "application/json", "x-amzn-errortype": name };
    response.writeHead(status ?? $metadata?.httpStatusCode ?? 500, headers);
    response.end(JSON.stringify({ message }));
  }
}

/** Bedrock's `ConverseStream`, on a port of its own because the SDK speaks HTTP/2 to it. */
export async function startBedrock(context: StackContext): Promise<Service> {
  const { settings, faults, calls } = context;
  const realId = settings.given.BEDROCK_MODEL_ID;
  const model = realId
    ? await (await import("./relay.ts")).realModel(settings)
    : standInModel(context);
  const bodies: string[] = [];

  async function converse(request: Http2ServerRequest, response: Http2ServerResponse) {
    const modelId = CONVERSE_STREAM.exec(request.url)?.[1];
    if (!modelId) throw new BedrockError("UnknownOperationException", 404, "Use ConverseStream.");
    calls.record(request, { action: "bedrock:InvokeModelWithResponseStream" });
    if (faults.hangs("bedrock", response)) return;
    const hungUp = new AbortController();
    response.once("close", () => hungUp.abort());
    const body = await text(request);
    if (bodies.push(body) > REQUESTS_KEPT) bodies.shift();

    response.setHeader("content-type", "application/vnd.amazon.eventstream");
    for await (const event of model(decodeURIComponent(modelId), body, hungUp.signal)) {
      if (hungUp.signal.aborted) return;
      response.write(eventFrame(event));
    }
    response.end();
  }

  const server = createServer((request, response) =>
    converse(request, response).catch((error) => response.stream.closed || fail(response, error)),
  );
  const sessions = new Set<Http2Session>();
  server.on("session", (session) => {
    sessions.add(session.once("close", () => sessions.delete(session)));
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    environment: {
      AWS_ENDPOINT_URL_BEDROCK_RUNTIME: `http://${LOOPBACK}:${port}`,
      BEDROCK_MODEL_ID: realId || OFFLINE_MODEL_ID,
    },
    endpoints: {
      "GET /_local/bedrock": () =>
        json({ items: bodies.toReversed().map((body) => JSON.parse(body)) }),
    },
    async stop() {
      server.close();
      for (const session of sessions) session.destroy();
    },
  };
}
