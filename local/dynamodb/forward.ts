import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { readBody } from "#local/http.ts";

/** Sends `body` to a DynamoDB server, with the headers of the original request. */
export type Forward = (
  original: Pick<IncomingMessage, "headers">,
  body: Buffer | string,
) => Promise<{ status: number; body: Buffer }>;

export function forwardTo(url: string): Forward {
  return async ({ headers: { host: _, ...headers } }, body) => {
    const upstream = (url.startsWith("https:") ? https : http).request(url, {
      method: "POST",
      headers: { ...headers, "content-length": Buffer.byteLength(body) },
    });
    const [answer] = (await once(upstream.end(body), "response")) as [IncomingMessage];
    return { status: answer.statusCode ?? 502, body: await readBody(answer) };
  };
}
