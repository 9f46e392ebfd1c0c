import { LIMITS } from "#domain/limits.ts";
import type { DocumentKind } from "#domain/sale/options.ts";
import { DOCUMENT_REFUSALS, PDF_ENDS, pdfRefusal } from "#domain/sale/pack.ts";
import { api } from "#web/shared/api/api.ts";
import { putFile, type Transfer } from "#web/shared/upload/put-file.ts";

/** What the server would say of the file, without the wait for an upload. */
export async function refusalOf(file: File): Promise<string | null> {
  if (file.size > LIMITS.documentBytes) return DOCUMENT_REFUSALS.tooLarge;
  const [head, tail] = [file.slice(0, PDF_ENDS.head), file.slice(-PDF_ENDS.tail)];
  return pdfRefusal(await head.text(), await tail.text());
}

type Details = { kind: DocumentKind; name: string; replaces?: string };

/** Trying a file again after a lost answer adds the upload that arrived, and not a second. */
const arrived = new WeakMap<File, string>();

export async function uploadDocument(
  listingId: string,
  file: File,
  details: Details,
  transfer: Transfer,
): Promise<void> {
  const params = { id: listingId };
  let upload_id = arrived.get(file);
  if (!upload_id) {
    const body = { size: file.size, replaces: details.replaces };
    const upload = await api("POST /api/me/properties/{id}/document-uploads", { params, body });
    await putFile(upload, file, transfer);
    upload_id = upload.id;
    arrived.set(file, upload_id);
  }
  await api("POST /api/me/properties/{id}/documents", { params, body: { ...details, upload_id } });
}
