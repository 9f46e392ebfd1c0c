import { once } from "node:events";
import type { IncomingMessage, OutgoingHttpHeaders, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { z } from "zod";

export const LOOPBACK = "127.0.0.1";

export type Reply = { status: number; headers?: OutgoingHttpHeaders; body?: string | Buffer };

export type Exchange = { request: IncomingMessage; response: ServerResponse; url: URL };

/** Answers with a reply, or with nothing after writing to the response itself, as a stream does. */
export type Endpoint = (exchange: Exchange) => Promise<Reply | undefined> | Reply;

/** Endpoints under `METHOD /path`. The method may be `ANY`, and the path may end in `*`. */
export type Endpoints = Record<`${string} /${string}`, Endpoint>;

export function endpointFinder(
  endpoints: Endpoints,
): (method: string, path: string) => Endpoint | undefined {
  const entries = Object.entries(endpoints).map(([key, endpoint]) => {
    const [verb, pattern = ""] = key.split(" ");
    return { verb, start: pattern.replace(/\*$/, ""), isPrefix: pattern.endsWith("*"), endpoint };
  });
  return (method, path) =>
    entries.find(
      ({ verb, start, isPrefix }) =>
        (verb === "ANY" || verb === method) && (isPrefix ? path.startsWith(start) : path === start),
    )?.endpoint;
}

export function json(value: unknown, status = 200, headers: OutgoingHttpHeaders = {}): Reply {
  return {
    status,
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(value),
  };
}

/** Thrown by an endpoint to answer `{message}`. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Several times quicker than `buffer` of `stream/consumers`, which goes through a Blob. */
export function readBody(message: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  return new Promise((resolve, reject) => {
    message.on("data", (chunk: Buffer) => chunks.push(chunk));
    message.on("end", () => resolve(Buffer.concat(chunks)));
    message.on("error", reject);
  });
}

export async function readJson<Value>(
  request: IncomingMessage,
  schema: z.ZodType<Value>,
): Promise<Value> {
  const text = (await readBody(request)).toString();
  try {
    return schema.parse(JSON.parse(text || "{}"));
  } catch (error) {
    throw new Refusal(
      400,
      error instanceof z.ZodError ? z.prettifyError(error) : "The body is not JSON.",
    );
  }
}

/** Listens on loopback, and returns the server's origin. */
export async function listen(server: Server, port = 0): Promise<string> {
  // A server that closes an idle connection races with a client that is about to reuse it.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, LOOPBACK), "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

export function close(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    server.closeAllConnections();
  });
}
