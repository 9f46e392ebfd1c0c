import { DeleteObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { s3 } from "./s3.ts";

// A browser sends a file straight to the incoming bucket, where it waits to be checked.

export type S3Object = { Bucket: string; Key: string };

const URL_LIFE_SECONDS = 15 * 60;

export function incomingObject(fileId: string): S3Object {
  return { Bucket: environment.INCOMING_BUCKET, Key: `uploads/${fileId}` };
}

/** Where to send exactly this many bytes, and with which headers. */
export async function invitationToUpload(
  fileId: string,
  ContentType: string,
  ContentLength: number,
): Promise<{ upload_url: string; headers: Record<string, string> }> {
  const put = new PutObjectCommand({ ...incomingObject(fileId), ContentType, ContentLength });
  // The presigner signs the length by itself, but the type only when asked.
  const upload_url = await getSignedUrl(s3, put, {
    expiresIn: URL_LIFE_SECONDS,
    signableHeaders: new Set(["content-type"]),
  });
  return { upload_url, headers: { "content-type": ContentType } };
}

export function notArrived(): Problem {
  return new Problem(409, "The file has not arrived. Send it to upload_url first.");
}

export async function deleteIncoming(fileId: string): Promise<void> {
  await s3.send(new DeleteObjectCommand(incomingObject(fileId)));
}
