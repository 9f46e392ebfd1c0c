import { randomUUID } from "node:crypto";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { RouteBody } from "#domain/routes/index.ts";
import { DISCLOSURES, optionNames } from "#domain/sale/options.ts";
import { DOCUMENT_REFUSALS } from "#domain/sale/pack.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import type { Handlers } from "#lambdas/api/handler.ts";
import { findListing, requireManageable } from "#lambdas/listings/store.ts";
import { owe } from "#lambdas/mail/owed.ts";
import {
  checkIncomingPdf,
  downloadUrl,
  keepIncomingPdf,
  PDF,
  removeLooseFiles,
} from "#lambdas/packs/files.ts";
import {
  findPack,
  loosened,
  type Pack,
  packKey,
  type StoredDocument,
  updatePack,
} from "#lambdas/packs/store.ts";
import {
  deleteIncoming,
  invitationToUpload,
  notArrived,
} from "#lambdas/platform/files/incoming.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { startJob } from "#lambdas/platform/jobs/invoke.ts";
import { orLeaveToJob } from "#lambdas/platform/jobs/leave-to-job.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";

type NewDocument = RouteBody<"POST /api/me/properties/{id}/documents">;

/** It depends on the listing, so that nobody can add another member's upload to their own pack. */
function fileIdOf(listing: Listing, uploadId: string): string {
  return derivedId("document", listing.user_id, listing.id, uploadId);
}

function requireDocument({ documents }: Pack, id: string): StoredDocument {
  const document = documents.find((one) => one.id === id);
  if (!document) throw new Problem(404, "Document not found");
  return document;
}

/** Answers the document that is to be replaced, if one is. */
function requireRoom(pack: Pack, replaces: string | undefined): StoredDocument | undefined {
  if (replaces) return requireDocument(pack, replaces);
  if (pack.documents.length >= LIMITS.documents) throw new Problem(409, DOCUMENT_REFUSALS.tooMany);
  return undefined;
}

function holderOf({ documents }: Pack, fileId: string): StoredDocument | undefined {
  return documents.find(({ file_id }) => file_id === fileId);
}

function withDocument(pack: Pack, given: NewDocument, file_id: string, size: number): Pack {
  const old = requireRoom(pack, given.replaces);
  const [id, version] = old ? [old.id, old.version + 1] : [randomUUID(), 1];
  const { kind, name } = given;
  const document = { id, kind, name, size, version, file_id, updated_at: new Date().toISOString() };
  const loose_files = pack.loose_files.filter((file) => file.id !== file_id);
  if (!old) return { ...pack, loose_files, documents: [...pack.documents, document] };
  return {
    ...pack,
    loose_files: [...loose_files, loosened(old)],
    documents: pack.documents.map((one) => (one === old ? document : one)),
    owed_mail: [...pack.owed_mail, { ...owe(`document-${file_id}`), document_id: id, version }],
  };
}

async function takeIn(listing: Listing, given: NewDocument, fileId: string): Promise<void> {
  const pdf = await checkIncomingPdf(fileId);
  if (!pdf) return;
  const unlessHeld = (change: (pack: Pack) => Pack): Promise<Pack> =>
    updatePack(listing, (pack) => (holderOf(pack, fileId) ? pack : change(pack)));
  // Noted before it is copied, so that a file which never becomes a document is deleted.
  await unlessHeld((pack) => {
    requireRoom(pack, given.replaces);
    const others = pack.loose_files.filter(({ id }) => id !== fileId);
    return { ...pack, loose_files: [...others, { id: fileId, remove_at: isoAfter(HOUR_MS) }] };
  });
  await keepIncomingPdf(fileId, pdf);
  await unlessHeld((pack) => withDocument(pack, given, fileId, pdf.size));
  await deleteIncoming(fileId);
  if (!given.replaces) return;
  await orLeaveToJob(removeLooseFiles(packKey(listing.id)).then(() => startJob("mail")));
}

export const packHandlers = {
  "POST /api/me/properties/{id}/document-uploads": async ({ member, params, body }) => {
    const listing = requireManageable(member, await findListing(params.id));
    if (body.size > LIMITS.documentBytes) throw new Problem(413, DOCUMENT_REFUSALS.tooLarge);
    requireRoom(await findPack(listing), body.replaces);
    await spendAllowance(ALLOWANCES.documents, member.id);
    const id = randomUUID();
    return { id, ...(await invitationToUpload(fileIdOf(listing, id), PDF, body.size)) };
  },

  "POST /api/me/properties/{id}/documents": async ({ member, params, body }) => {
    const listing = requireManageable(member, await findListing(params.id));
    const fileId = fileIdOf(listing, body.upload_id);
    const held = async (): Promise<StoredDocument | undefined> =>
      holderOf(await findPack(listing), fileId);
    if (!(await held())) {
      await takeIn(listing, body, fileId).catch(async (error: unknown) => {
        // A simultaneous call may have finished, and deleted the upload under this one.
        if (!(await held())) throw error;
      });
    }
    const document = await held();
    if (!document) throw notArrived();
    return document;
  },

  "GET /api/me/properties/{id}/documents/{documentId}": async ({ member, params }) => {
    const pack = await findPack(requireManageable(member, await findListing(params.id)));
    return { url: await downloadUrl(requireDocument(pack, params.documentId)) };
  },

  "DELETE /api/me/properties/{id}/documents/{documentId}": async ({ member, params }) => {
    await updatePack(requireManageable(member, await findListing(params.id)), (pack) => {
      const gone = pack.documents.find(({ id }) => id === params.documentId);
      if (!gone) return pack;
      const documents = pack.documents.filter((one) => one !== gone);
      return { ...pack, documents, loose_files: [...pack.loose_files, loosened(gone)] };
    });
    await orLeaveToJob(removeLooseFiles(packKey(params.id)));
  },

  "PUT /api/me/properties/{id}/disclosures": async ({ member, params, body }) => {
    const listing = requireManageable(member, await findListing(params.id));
    const pack = await updatePack(listing, (current) => {
      const disclosures = { ...current.disclosures };
      for (const topic of optionNames(DISCLOSURES)) {
        const [given, held] = [body[topic], disclosures[topic]];
        // An answer keeps its date until it changes.
        if (
          given === undefined ||
          (given?.answer === held?.answer && given?.detail === held?.detail)
        )
          continue;
        disclosures[topic] = given && { ...given, at: new Date().toISOString() };
      }
      return { ...current, disclosures };
    });
    return pack.disclosures;
  },
} satisfies Partial<Handlers<"member">>;
