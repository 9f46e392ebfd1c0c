import { createHash, timingSafeEqual } from "node:crypto";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import type { z } from "zod";
import { EDGE_HEADERS } from "#domain/deployment/environment.ts";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import type { Route } from "#domain/routes/route.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { Problem } from "./problem.ts";

type HttpEvent = APIGatewayProxyEventV2;

/** Path parameters become table keys, which have a size limit of their own. */
const MAX_PARAM_LENGTH = 200;

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Refuses a request that did not come through CloudFront, and answers the viewer's address. */
export function requireEdge({ headers, requestContext }: HttpEvent): string {
  const secret = headers[EDGE_HEADERS.originSecret] ?? "";
  if (!timingSafeEqual(digest(secret), digest(environment.ORIGIN_SECRET))) {
    throw new Problem(403, "Use the site's own address to reach the API.");
  }
  return headers[EDGE_HEADERS.viewerAddress] ?? requestContext.http.sourceIp;
}

/** Parses, or answers 400 with the first message as the detail. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const errors = result.error.issues
    .slice(0, 20)
    .map(({ path, message }) => ({ field: path.join("."), detail: message }));
  throw new Problem(400, errors[0]?.detail ?? "The request is not valid.", { errors });
}

export function readParams({ pathParameters = {} }: HttpEvent): Record<string, string | undefined> {
  if (Object.values(pathParameters).some((value = "") => value.length > MAX_PARAM_LENGTH)) {
    throw new Problem(404, "Not found");
  }
  return pathParameters;
}

/** A repeated parameter becomes a list, and a blank one counts as absent. */
export function readQuery(route: Route, event: HttpEvent): unknown {
  if (!route.query) return undefined;
  // The event's own parsed parameters join repeats with commas, which loses commas inside values.
  const search = new URLSearchParams(event.rawQueryString);
  const entries = [...new Set(search.keys())].map((name) => {
    const values = search.getAll(name).filter((value) => value.trim());
    return [name, values.length > 1 ? values : values[0]];
  });
  return validate(route.query, Object.fromEntries(entries));
}

function readBytes({ body = "", isBase64Encoded }: HttpEvent, maxBytes: number): Buffer {
  const bytes = Buffer.from(body, isBase64Encoded ? "base64" : "utf8");
  if (bytes.length > maxBytes) {
    throw new Problem(413, `The request is too large. The limit is ${formatBytes(maxBytes)}.`);
  }
  return bytes;
}

function parseJsonObject(bytes: Buffer): object {
  let json: unknown;
  try {
    // TextDecoder drops the byte order mark that some Windows tools write.
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Problem(400, "The request body is not valid JSON.");
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new Problem(400, "The request body must be a JSON object.");
  }
  return json;
}

export function readBody(route: Route, event: HttpEvent): unknown {
  if (route.maxRawBytes) return readBytes(event, route.maxRawBytes);
  return (
    route.body && validate(route.body, parseJsonObject(readBytes(event, LIMITS.jsonBodyBytes)))
  );
}
