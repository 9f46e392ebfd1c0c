import { DeleteObjectCommand, GetObjectCommand } from "@aws-sdk/client-s3";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import { LIMITS } from "#domain/limits.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { putStream } from "#lambdas/platform/files/put-stream.ts";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";

/** Each export replaces the member's last, so closing an account has one file to delete. */
function exportObject(memberId: string): { Bucket: string; Key: string } {
  return { Bucket: environment.DATA_BUCKET, Key: `exports/${derivedId("export", memberId)}.json` };
}

/** Answers a short-lived link to the file. */
export async function storeExport(memberId: string, json: AsyncIterable<string>): Promise<string> {
  const object = exportObject(memberId);
  const headers = {
    ContentType: "application/json; charset=utf-8",
    ContentDisposition: `attachment; filename="my-data-${nzDay(new Date())}.json"`,
    CacheControl: "no-store",
  };
  await putStream({ ...object, ...headers }, json);
  const expiresIn = LIMITS.exportLinkMinutes * 60;
  return getSignedUrl(s3, new GetObjectCommand(object), { expiresIn });
}

export async function deleteExport(memberId: string): Promise<void> {
  await s3.send(new DeleteObjectCommand(exportObject(memberId)));
}
