import { readFile } from "node:fs/promises";
import { GetObjectCommand } from "@aws-sdk/client-s3";
import { SECOND_MS } from "#domain/time/duration.ts";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";

/** How long after a deploy a page may still name the last build's scripts. */
const MAX_AGE_MS = 5 * SECOND_MS;
/** The tab is blank until the page arrives, and there is always another copy to use. */
const READ_WITHIN_MS = 2 * SECOND_MS;
/** The build puts a copy beside the function's code, locally and when deployed. */
const BUNDLED_SHELL = new URL("web/index.html", import.meta.url);

let cached: { html: string; readAt: number } | undefined;

async function fetchShell(): Promise<string> {
  const { Body } = await s3.send(
    new GetObjectCommand({ Bucket: environment.WEB_BUCKET, Key: "index.html" }),
    { abortSignal: AbortSignal.timeout(READ_WITHIN_MS) },
  );
  if (!Body) throw new Error("The web app's index.html is empty");
  return Body.transformToString();
}

/** The built web app's `index.html`. If S3 fails, the last copy read or the bundled one is used. */
export async function readShell(): Promise<string> {
  if (cached && Date.now() - cached.readAt < MAX_AGE_MS) return cached.html;
  const html = await fetchShell().catch((error: unknown) => {
    logger.warn("Could not refresh the page shell", loggable(error));
    return cached?.html ?? readFile(BUNDLED_SHELL, "utf8");
  });
  cached = { html, readAt: Date.now() };
  return html;
}
