import type { RouteEntry } from "#domain/routes/index.ts";

/** CloudFront's pattern for a route: `/property/{id}` is `/property/*`. */
export function pathPattern({ path }: RouteEntry): string {
  return path.replace(/\{.*/, "*");
}

/**
 * The patterns outside `/api` that reach the HTTP API. One may be cached only where every route
 * under it is a public GET.
 */
export function pagePatterns(routes: RouteEntry[]): Map<string, { cacheable: boolean }> {
  const patterns = new Map<string, { cacheable: boolean }>();
  for (const route of routes.filter(({ path }) => !path.startsWith("/api/"))) {
    const pattern = pathPattern(route);
    const soFar = patterns.get(pattern)?.cacheable ?? true;
    patterns.set(pattern, {
      cacheable: soFar && route.method === "GET" && route.access === "public",
    });
  }
  return patterns;
}
