import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { DEMO_IMAGE_PREFIX } from "#domain/photos/media.ts";
import type { ObjectStore } from "#local/aws/s3.ts";
import type { Exchange, Reply } from "#local/http.ts";
import { WEB_ROOT } from "#local/paths.ts";
import { decodePath } from "./event.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".ico": "image/x-icon",
  ".woff2": "font/woff2",
};
const COMPRESSIBLE = /^text\/|json|svg|wasm/;
const COMPRESS_FROM_BYTES = 1000;
const FOREVER = "public, max-age=31536000, immutable";
const NOT_FOUND: Reply = {
  status: 404,
  headers: { "content-type": "text/plain" },
  body: "Not found",
};

const ENCODERS = {
  br: (body: Buffer) =>
    brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: Buffer) => gzipSync(body),
};

type File = { body: Buffer; type: string; cacheControl: string };

async function readWebFile(path: string): Promise<File | null> {
  // As in CloudFront's viewer function, a path that names no file is a page of the app.
  const file = extname(path) ? path : "/index.html";
  const body = await readFile(join(WEB_ROOT, file)).catch(() => null);
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  return body && { body, type, cacheControl: file.startsWith("/assets/") ? FOREVER : "no-cache" };
}

async function readMedia(s3: ObjectStore, path: string): Promise<File | null> {
  const object = await s3.read("media", path.slice(1)).catch(() => null);
  if (!object) return null;
  const {
    "content-type": type = "application/octet-stream",
    "cache-control": cacheControl = FOREVER,
  } = object.metadata;
  return { body: object.body, type, cacheControl };
}

/** CloudFront's two S3 origins: the built web app, and processed photos under `/media/`. */
export function staticFiles(s3: ObjectStore): (exchange: Exchange) => Promise<Reply> {
  const compressed = new Map<string, Buffer>();

  return async ({ request, url }) => {
    if (request.method !== "GET" && request.method !== "HEAD") return { status: 403 };
    const path = decodePath(url.pathname);
    if (path.split(/[/\\]/).includes("..")) return NOT_FOUND;
    const isPhoto = path.startsWith("/media/") && !path.startsWith(DEMO_IMAGE_PREFIX);
    const file = await (isPhoto ? readMedia(s3, path) : readWebFile(path));
    if (!file) return NOT_FOUND;

    const etag = `W/"${createHash("sha1").update(file.body).digest("base64url")}"`;
    const headers = {
      "content-type": file.type,
      "cache-control": file.cacheControl,
      etag,
      vary: "accept-encoding",
    };
    if (request.headers["if-none-match"] === etag) return { status: 304, headers };
    const encoding = (["br", "gzip"] as const).find((name) =>
      request.headers["accept-encoding"]?.includes(name),
    );
    if (!encoding || !COMPRESSIBLE.test(file.type) || file.body.length < COMPRESS_FROM_BYTES) {
      return { status: 200, headers, body: file.body };
    }
    const body = compressed.get(encoding + etag) ?? ENCODERS[encoding](file.body);
    compressed.set(encoding + etag, body);
    return { status: 200, headers: { ...headers, "content-encoding": encoding }, body };
  };
}
