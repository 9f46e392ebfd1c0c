import { GetObjectCommand, PutObjectCommand, S3ServiceException } from "@aws-sdk/client-s3";
import { z } from "zod";
import { type School, schoolSchema } from "#domain/places/schools.ts";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

const FORMAT = 1;
/** The key names the format, so that a new format leaves the old file in place for a rollback. */
const OBJECT = { Bucket: environment.DATA_BUCKET, Key: `schools/directory-v${FORMAT}.json` };

const directorySchema = z.object({
  format: z.literal(FORMAT),
  imported_at: z.string(),
  schools: z.array(schoolSchema),
});

export type Directory = { schools: School[]; etag?: string };

export const NO_DIRECTORY: Directory = { schools: [] };

/** The stored directory. It is downloaded only if it differs from `known`. */
export async function loadDirectory(
  known = NO_DIRECTORY,
  abortSignal?: AbortSignal,
): Promise<Directory> {
  try {
    const request = new GetObjectCommand({ ...OBJECT, IfNoneMatch: known.etag });
    const { Body, ETag } = await s3.send(request, { abortSignal });
    const { schools } = directorySchema.parse(JSON.parse((await Body?.transformToString()) ?? ""));
    return { schools, etag: ETag };
  } catch (error) {
    const status = error instanceof S3ServiceException && error.$metadata.httpStatusCode;
    if (status === 304) return known;
    if (status === 404) return NO_DIRECTORY;
    throw error;
  }
}

export async function saveDirectory(schools: School[]): Promise<void> {
  const directory = { format: FORMAT, imported_at: new Date().toISOString(), schools };
  const Body = JSON.stringify(directorySchema.parse(directory));
  await s3.send(new PutObjectCommand({ ...OBJECT, Body, ContentType: "application/json" }));
}
