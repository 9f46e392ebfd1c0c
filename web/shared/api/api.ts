import type {
  RouteBodyInput,
  RouteKey,
  RouteParams,
  RouteQuery,
  RouteResponse,
} from "#domain/routes/index.ts";
import { forgetSession, getIdToken } from "#web/shared/session/session.ts";
import { ApiError, toApiError } from "./api-error.ts";

type QueryValue = string | number | boolean | readonly string[] | null | undefined;

type CommonOptions = {
  /** Sent as it is, in place of a JSON body. */
  rawBody?: BodyInit;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Sends a member's token to a public route too. */
  withToken?: boolean;
  /** Sent in place of the session's token, and never refreshed. */
  token?: string;
};

type Options<Key extends RouteKey> = CommonOptions & {
  query?: URLSearchParams | { [Name in keyof RouteQuery<Key>]?: QueryValue };
} & ([keyof RouteParams<Key>] extends [never] ? unknown : { params: RouteParams<Key> }) &
  (undefined extends RouteBodyInput<Key> ? unknown : { body: RouteBodyInput<Key> });

type Arguments<Key extends RouteKey> =
  CommonOptions extends Options<Key> ? [options?: Options<Key>] : [options: Options<Key>];

type LooseOptions = CommonOptions & {
  params?: Record<string, string>;
  query?: URLSearchParams | Record<string, QueryValue>;
  body?: unknown;
};

const NEEDS_TOKEN = /^\/api\/(me|admin)(\/|$)/;

function queryString(query: LooseOptions["query"] = {}): string {
  if (query instanceof URLSearchParams) return query.toString();
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name, String(item)]),
  );
  return new URLSearchParams(pairs).toString();
}

async function send(key: string, options: LooseOptions = {}): Promise<Response> {
  const { params = {}, query, body, rawBody, signal, withToken } = options;
  const [method, template = ""] = key.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  const search = queryString(query);

  const headers = new Headers(options.headers);
  if (body !== undefined) headers.set("content-type", "application/json");

  function request(token: string | null): Promise<Response> {
    if (token) headers.set("authorization", `Bearer ${token}`);
    else if (NEEDS_TOKEN.test(path)) throw new ApiError(401);
    return fetch(search ? `${path}?${search}` : path, {
      method,
      headers,
      signal,
      body: body === undefined ? rawBody : JSON.stringify(body),
    });
  }

  let response: Response;
  try {
    const token =
      options.token ?? (withToken || NEEDS_TOKEN.test(path) ? await getIdToken() : null);
    response = await request(token);
    // If the device's clock is slow, an expired token looks valid, so refresh it and try again.
    if (token && !options.token && response.status === 401) {
      response = await request(await getIdToken({ forceRefresh: true }));
      // The server refuses the sign-in itself, so no later token of it would do better.
      if (response.status === 401) forgetSession("expired");
    }
  } catch (error) {
    throw error instanceof ApiError || signal?.aborted ? error : new ApiError(0);
  }
  if (!response.ok) throw await toApiError(response);
  return response;
}

/** As `api`, for an answer that is a stream or a file. */
export function apiResponse<Key extends RouteKey>(
  key: Key,
  ...[options]: Arguments<Key>
): Promise<Response> {
  return send(key, options as LooseOptions);
}

/**
 * Calls a route of the route table, and throws an `ApiError` unless it succeeds:
 * `api("GET /api/properties/{id}", { params: { id } })`.
 */
export async function api<Key extends RouteKey>(
  key: Key,
  ...options: Arguments<Key>
): Promise<RouteResponse<Key>> {
  const response = await apiResponse(key, ...options);
  try {
    const text = await response.text();
    return text ? JSON.parse(text) : (undefined as RouteResponse<Key>);
  } catch {
    // The connection dropped part-way, or a Wi-Fi sign-in page answered.
    throw new ApiError(0);
  }
}
