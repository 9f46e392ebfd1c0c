import {
  type CompletedPart,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  type CreateMultipartUploadRequest,
  UploadPartCommand,
} from "@aws-sdk/client-s3";
import { s3 } from "./s3.ts";

/** The least that S3 takes for any part but the last. */
const PART_BYTES = 5 * 1024 * 1024;

async function* inParts(pieces: AsyncIterable<string>): AsyncGenerator<Buffer> {
  const pending: Buffer[] = [];
  let bytes = 0;
  for await (const piece of pieces) {
    const encoded = Buffer.from(piece);
    pending.push(encoded);
    bytes += encoded.length;
    if (bytes < PART_BYTES) continue;
    yield Buffer.concat(pending.splice(0));
    bytes = 0;
  }
  if (bytes > 0) yield Buffer.concat(pending);
}

/**
 * Stores text of any length, holding one part of it at a time. The object appears whole or not at
 * all. The bucket's lifecycle rule removes the parts of an upload that failed.
 */
export async function putStream(
  object: CreateMultipartUploadRequest,
  pieces: AsyncIterable<string>,
): Promise<void> {
  const { UploadId } = await s3.send(new CreateMultipartUploadCommand(object));
  const upload = { Bucket: object.Bucket, Key: object.Key, UploadId };
  const Parts: CompletedPart[] = [];
  for await (const Body of inParts(pieces)) {
    const PartNumber = Parts.length + 1;
    const { ETag } = await s3.send(new UploadPartCommand({ ...upload, PartNumber, Body }));
    Parts.push({ PartNumber, ETag });
  }
  await s3.send(new CompleteMultipartUploadCommand({ ...upload, MultipartUpload: { Parts } }));
}
