import { DAY_MS, SECOND_MS } from "#domain/time/duration.ts";

/** The URLs outside the site that the browser talks to. Only their origins count. */
export type OutsideUrls = {
  cognito: string;
  /** Where presigned uploads go. */
  uploads: string;
  /** A tile template such as `https://{s}.tiles.example/{z}/{x}/{y}.png`. */
  mapTiles?: string;
};

/** Not `new URL`: a host may hold a Leaflet placeholder or a CloudFormation token. */
function sourceOf(url: string): string {
  return url.split("/").slice(0, 3).join("/").replace("{s}", "*");
}

function contentSecurityPolicy({ cognito, uploads, mapTiles }: OutsideUrls): string {
  const directives: Record<string, string[]> = {
    "default-src": ["'self'"],
    // The HEIC decoder is WebAssembly. This allows compiling it, and still forbids `eval`.
    "script-src": ["'self'", "'wasm-unsafe-eval'"],
    "worker-src": ["'self'"],
    // Radix and sonner insert <style> elements, and a cached page cannot carry a nonce.
    "style-src": ["'self'", "'unsafe-inline'"],
    // Sellers may link a photo on any https host.
    "img-src": ["'self'", "https:", "data:", "blob:", ...(mapTiles ? [sourceOf(mapTiles)] : [])],
    "font-src": ["'self'"],
    "connect-src": ["'self'", sourceOf(cognito), sourceOf(uploads)],
    "object-src": ["'none'"],
    "frame-src": ["'none'"],
    "frame-ancestors": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}

export const HSTS_SECONDS = (365 * DAY_MS) / SECOND_MS;

/** The headers of every answer. CloudFront and the local gateway both send these. */
export function securityHeaders(outside: OutsideUrls) {
  return {
    "content-security-policy": contentSecurityPolicy(outside),
    "strict-transport-security": `max-age=${HSTS_SECONDS}`,
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    // OpenStreetMap's tile servers refuse a request without a Referer.
    "referrer-policy": "strict-origin-when-cross-origin",
    "permissions-policy": "camera=(), microphone=(), payment=(), geolocation=(self)",
    "cross-origin-opener-policy": "same-origin",
  } as const;
}
