import {
  CopyObjectCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  NotFound,
  PutObjectCommand,
} from "@aws-sdk/client-s3";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import { DOCUMENTS_PREFIX } from "#domain/deployment/documents.ts";
import { LIMITS } from "#domain/limits.ts";
import { DOCUMENT_REFUSALS, PDF_ENDS, pdfRefusal } from "#domain/sale/pack.ts";
import { incomingObject, type S3Object } from "#lambdas/platform/files/incoming.ts";
import { s3, s3Client } from "#lambdas/platform/files/s3.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { queueStep } from "#lambdas/platform/jobs/queue.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { LOOSE_FILES_QUEUE, packs, type StoredDocument } from "./store.ts";

export const PDF = "application/pdf";

const patientS3 = s3Client("s3Copy");

function documentObject(fileId: string): S3Object {
  return { Bucket: environment.MEDIA_BUCKET, Key: `${DOCUMENTS_PREFIX}${fileId}.pdf` };
}

export type CheckedPdf = { size: number; etag: string | undefined };

/** Reads only the ends of an upload. Null where none has arrived. */
export async function checkIncomingPdf(fileId: string): Promise<CheckedPdf | null> {
  const object = incomingObject(fileId);
  const found = await s3.send(new HeadObjectCommand(object)).catch((error: unknown) => {
    if (error instanceof NotFound) return null;
    throw error;
  });
  if (!found) return null;
  const { ContentLength: size = 0, ETag: etag } = found;
  if (size > LIMITS.documentBytes) throw new Problem(413, DOCUMENT_REFUSALS.tooLarge);
  async function read(from: number, to: number): Promise<string> {
    const Range = `bytes=${Math.max(from, 0)}-${Math.min(to, size) - 1}`;
    const { Body } = await s3.send(new GetObjectCommand({ ...object, Range, IfMatch: etag }));
    return (await Body?.transformToString("latin1")) ?? "";
  }
  const [head, tail] = await Promise.all([
    read(0, PDF_ENDS.head),
    read(size - PDF_ENDS.tail, size),
  ]);
  const refusal = pdfRefusal(head, tail);
  if (refusal) throw new Problem(400, refusal);
  return { size, etag };
}

/** The upload's address still works, so only the bytes that were checked are copied. */
export async function keepIncomingPdf(fileId: string, { etag }: CheckedPdf): Promise<void> {
  const { Bucket, Key } = incomingObject(fileId);
  const source = { CopySource: `${Bucket}/${Key}`, CopySourceIfMatch: etag };
  await patientS3.send(new CopyObjectCommand({ ...documentObject(fileId), ...source }));
}

export async function putDocument(fileId: string, Body: Buffer): Promise<void> {
  await s3.send(new PutObjectCommand({ ...documentObject(fileId), Body, ContentType: PDF }));
}

export async function deleteDocumentFile(fileId: string): Promise<void> {
  await s3.send(new DeleteObjectCommand(documentObject(fileId)));
}

/** Plain letters alone, since the seller's name for a document goes into a header. */
function fileNameOf({ name, kind }: StoredDocument): string {
  const plain = name
    .replace(/\.pdf$/i, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  return `${plain.match(/[a-z\d]+/gi)?.join("-") ?? kind}.pdf`;
}

/** A link that saves the file, and never shows it in the browser. */
export function downloadUrl(
  document: StoredDocument,
  expiresIn: number = LIMITS.documentLinkSeconds,
): Promise<string> {
  const download = new GetObjectCommand({
    ...documentObject(document.file_id),
    ResponseContentType: PDF,
    ResponseContentDisposition: `attachment; filename="${fileNameOf(document)}"`,
    ResponseCacheControl: "no-store",
  });
  return getSignedUrl(s3, download, { expiresIn });
}

/** Deletes the pack's loose files that are due. Safe to repeat. */
export async function removeLooseFiles(key: Key): Promise<void> {
  const now = new Date().toISOString();
  const due = (await packs.get(key))?.loose_files.filter(({ remove_at }) => remove_at <= now) ?? [];
  if (due.length === 0) return;
  const ids = due.map(({ id }) => id);
  await Promise.all(ids.map(deleteDocumentFile));
  await packs.update(
    key,
    (pack) =>
      pack && { ...pack, loose_files: pack.loose_files.filter(({ id }) => !ids.includes(id)) },
  );
}

export const removeLooseDocuments = queueStep(LOOSE_FILES_QUEUE, removeLooseFiles);
