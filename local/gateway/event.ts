import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { EDGE_HEADERS } from "#domain/deployment/environment.ts";
import { ROUTE_LIST, type RouteEntry } from "#domain/routes/index.ts";
import { methodsOf } from "#domain/routes/route.ts";
import { LOOPBACK, Refusal, type Reply } from "#local/http.ts";

export type RouteMatch = { route: RouteEntry; params: Record<string, string> };

export type ViewerRequest = {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
};

const ADDRESS_COOKIE = /\bx-local-viewer-address=([^;]+)/;
const TEXT_TYPE = /^(text\/|application\/(json|xml|javascript))/;

// API Gateway prefers the most specific route, so a fixed segment beats a parameter.
const PATTERNS = ROUTE_LIST.toSorted(
  (a, b) => a.path.split("{").length - b.path.split("{").length,
).map((route) => ({
  route,
  pattern: new RegExp(
    `^${route.path.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`,
  ),
}));

export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    throw new Refusal(400, "Bad Request");
  }
}

export function matchRoute(method: string, path: string): RouteMatch | null {
  for (const { route, pattern } of PATTERNS) {
    const match = methodsOf(route).some((allowed) => allowed === method) && pattern.exec(path);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [
      name,
      decodePath(value),
    ]);
    return { route, params: Object.fromEntries(params) };
  }
  return null;
}

/** The authorizer hands on every claim as text, and a list as `[a b]`. */
function flatten(claims: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(claims).map(([name, value]) => [
      name,
      Array.isArray(value) ? `[${value.join(" ")}]` : String(value),
    ]),
  );
}

/** The payload 2.0 event that a request becomes after CloudFront and API Gateway. */
export function toEvent(
  { method, url, headers: { cookie, ...viewerHeaders }, body }: ViewerRequest,
  { route, params }: RouteMatch,
  { originSecret, claims }: { originSecret: string; claims: object | null },
): APIGatewayProxyEventV2 {
  const headers: Record<string, string> = {
    ...Object.fromEntries(
      Object.entries(viewerHeaders).map(([name, value]) => [name, String(value)]),
    ),
    // CloudFront does not forward the viewer's Host, so a handler must not build links from it.
    host: "api.invalid",
    [EDGE_HEADERS.originSecret]: originSecret,
    [EDGE_HEADERS.viewerAddress]: String(
      viewerHeaders["x-local-viewer-address"] ?? ADDRESS_COOKIE.exec(cookie ?? "")?.[1] ?? LOOPBACK,
    ),
  };
  const query = [...url.searchParams.keys()].map((name) => [
    name,
    url.searchParams.getAll(name).join(","),
  ]);
  const isText =
    body.length === 0 || (TEXT_TYPE.test(headers["content-type"] ?? "") && isUtf8(body));
  const routeKey = `${method} ${route.path}`;
  const now = new Date();
  return {
    version: "2.0",
    routeKey,
    rawPath: url.pathname,
    rawQueryString: url.search.slice(1),
    cookies: cookie?.split("; "),
    headers,
    ...(query.length > 0 && { queryStringParameters: Object.fromEntries(query) }),
    ...(Object.keys(params).length > 0 && { pathParameters: params }),
    ...(body.length > 0 && { body: body.toString(isText ? "utf8" : "base64") }),
    isBase64Encoded: !isText,
    requestContext: {
      accountId: "000000000000",
      apiId: "local",
      domainName: "api.invalid",
      domainPrefix: "api",
      http: {
        method,
        path: url.pathname,
        protocol: "HTTP/1.1",
        sourceIp: LOOPBACK,
        userAgent: headers["user-agent"] ?? "",
      },
      requestId: randomUUID(),
      routeKey,
      stage: "$default",
      time: now.toUTCString(),
      timeEpoch: now.getTime(),
      ...(claims && { authorizer: { jwt: { claims: flatten(claims), scopes: null } } }),
    },
  };
}

export function toReply(result: unknown): Reply & { body: Buffer } {
  const {
    statusCode = 200,
    headers = {},
    body = "",
    isBase64Encoded,
  } = result as APIGatewayProxyStructuredResultV2;
  return {
    status: statusCode,
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]),
    ),
    body: Buffer.from(body, isBase64Encoded ? "base64" : "utf8"),
  };
}
