import { gzipSync } from "node:zlib";
import type { APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { type Route, successStatus } from "#domain/routes/route.ts";

export type HttpResponse = Pick<
  APIGatewayProxyStructuredResultV2,
  "statusCode" | "headers" | "body" | "isBase64Encoded"
>;

/** What a handler returns for a route that `produces` something other than JSON. */
export type TextAnswer = { body: string; status?: number; headers?: Record<string, string> };

/** Below this, compressing takes longer than the packets it saves. */
const COMPRESS_FROM_BYTES = 4096;

export function toResponse(route: Route, answer: unknown): HttpResponse {
  const statusCode = successStatus(route);
  const headers = { "cache-control": "no-store" };
  if (route.produces) {
    const text = answer as TextAnswer;
    return {
      statusCode: text.status ?? statusCode,
      headers: { ...headers, "content-type": `${route.produces}; charset=utf-8`, ...text.headers },
      body: text.body,
    };
  }
  if (!route.response) return { statusCode, headers };
  // Parsing drops every field that the route does not promise, so none can leak.
  const body = JSON.stringify(route.response.parse(answer));
  return { statusCode, headers: { ...headers, "content-type": "application/json" }, body };
}

/** CloudFront compresses only what it may cache, so API answers are compressed here. */
export function compress(response: HttpResponse, acceptEncoding = ""): HttpResponse {
  const { body = "" } = response;
  if (body.length < COMPRESS_FROM_BYTES || !/\bgzip\b(?!;\s*q=0(\.0*)?(,|$))/.test(acceptEncoding))
    return response;
  const packed = gzipSync(body, { level: 1 }).toString("base64");
  // Text that hardly compresses grows as base64, which could take it past Lambda's limit.
  if (packed.length > Buffer.byteLength(body)) return response;
  return {
    ...response,
    headers: { ...response.headers, "content-encoding": "gzip", vary: "accept-encoding" },
    body: packed,
    isBase64Encoded: true,
  };
}
