import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import type { Instances } from "#local/functions/instances.ts";
import type { OnPart } from "#local/functions/response-stream.ts";
import { type Exchange, json, type Reply } from "#local/http.ts";
import { type RouteMatch, toEvent } from "./event.ts";

const UNSIGNED =
  "The request signature we calculated does not match the signature you provided. Send the body's SHA-256, in hex, as x-amz-content-sha256.";

/** Acts as CloudFront and a streaming function URL. The viewer must send the hash of the body. */
export async function callFunctionUrl(
  instances: Instances,
  { request, response, url }: Exchange,
  match: RouteMatch,
): Promise<Reply | undefined> {
  const { route } = match;
  // CloudFront's own signature takes the place of any token.
  const { authorization, ...headers } = request.headers;
  const body = await buffer(request);
  if (headers["x-amz-content-sha256"] !== createHash("sha256").update(body).digest("hex")) {
    return json({ message: UNSIGNED }, 403);
  }

  const event = toEvent({ method: route.method, url, headers, body }, match, {
    originSecret: instances.environment.ORIGIN_SECRET ?? "",
    claims: null,
  });
  const relay: OnPart = ({ statusCode = 200, headers: own, bytes }) => {
    if (!response.headersSent) response.writeHead(statusCode, own);
    response.write(bytes);
  };
  try {
    const instance = headers["x-local-instance"]?.toString();
    await instances.invoke(route.function, { ...event, routeKey: "$default" }, instance, relay);
  } catch (error) {
    console.error(`${route.key} failed: ${error}`);
    if (!response.headersSent) return json({ message: "Internal Server Error" }, 502);
  }
  response.end();
  return undefined;
}
