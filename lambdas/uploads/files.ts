import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  PutObjectCommand,
} from "@aws-sdk/client-s3";
import { PHOTO_WIDTHS, photoPath, sizedPhotoPath } from "#domain/photos/media.ts";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

export type PhotoFile = { path: string; contentType: string; bytes: Buffer };

export function incomingObject(uploadId: string): { Bucket: string; Key: string } {
  return { Bucket: environment.INCOMING_BUCKET, Key: `uploads/${uploadId}` };
}

function mediaObject(path: string): { Bucket: string; Key: string } {
  return { Bucket: environment.MEDIA_BUCKET, Key: path.slice(1) };
}

/**
 * The uploaded original, or null if none has arrived. The signed URL has already limited its size.
 */
export async function readIncoming(uploadId: string): Promise<Uint8Array | null> {
  try {
    const { Body } = await s3.send(new GetObjectCommand(incomingObject(uploadId)));
    return (await Body?.transformToByteArray()) ?? null;
  } catch (error) {
    if (error instanceof NoSuchKey) return null;
    throw error;
  }
}

export async function deleteIncoming(uploadId: string): Promise<void> {
  await s3.send(new DeleteObjectCommand(incomingObject(uploadId)));
}

export async function publish({ path, contentType, bytes }: PhotoFile): Promise<void> {
  await s3.send(
    new PutObjectCommand({
      ...mediaObject(path),
      Body: bytes,
      ContentType: contentType,
      // CloudFront looks again after a day, so that a deleted photo stops being served.
      CacheControl: "public, max-age=31536000, s-maxage=86400, immutable",
    }),
  );
}

export async function deleteFiles(uploadId: string): Promise<void> {
  const sized = PHOTO_WIDTHS.map((width) => sizedPhotoPath(uploadId, width));
  const objects = [incomingObject(uploadId), ...[photoPath(uploadId), ...sized].map(mediaObject)];
  await Promise.all(objects.map((object) => s3.send(new DeleteObjectCommand(object))));
}
