import { GetObjectCommand } from "@aws-sdk/client-s3";
import { SECOND_MS } from "#domain/time/duration.ts";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";

/** How long after a deploy a page may still name the last build's scripts. */
const MAX_AGE_MS = 5 * SECOND_MS;

let cached: { html: string; readAt: number } | undefined;

async function fetchShell(): Promise<string> {
  const { Body } = await s3.send(
    new GetObjectCommand({ Bucket: environment.WEB_BUCKET, Key: "index.html" }),
  );
  if (!Body) throw new Error("The web app's index.html is empty");
  return Body.transformToString();
}

/** The built web app's `index.html`. If S3 fails, the last copy that was read is used. */
export async function readShell(): Promise<string> {
  if (cached && Date.now() - cached.readAt < MAX_AGE_MS) return cached.html;
  const html = await fetchShell().catch((error: unknown) => {
    if (!cached) throw error;
    logger.warn("Could not refresh the page shell", loggable(error));
    return cached.html;
  });
  cached = { html, readAt: Date.now() };
  return html;
}
