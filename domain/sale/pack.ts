import { z } from "zod";
import { clearable, oneOf, paragraphs, requiredLine } from "#domain/input/schemas.ts";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import { fromNames } from "#domain/listings/fields.ts";
import { ANSWERS, DISCLOSURES, DOCUMENT_KINDS, optionNames } from "./options.ts";

export const documentKindSchema = z.enum(optionNames(DOCUMENT_KINDS));

export const documentSchema = z.object({
  id: z.string(),
  kind: documentKindSchema,
  name: z.string(),
  size: z.number(),
  /** 1, and one more each time that the seller replaces the file. */
  version: z.number(),
  updated_at: z.string(),
});
export type PackDocument = z.infer<typeof documentSchema>;

const idSchema = (label: string) => requiredLine(label, LIMITS.listingId);

export const documentUploadSchema = z.object({
  size: z.int("size must be the file's length in bytes").min(1, "The file is empty"),
  /** The document of which this is a new version. */
  replaces: idSchema("replaces").optional(),
});

export const newDocumentSchema = documentUploadSchema.omit({ size: true }).extend({
  upload_id: idSchema("upload_id"),
  kind: oneOf("Kind", optionNames(DOCUMENT_KINDS)),
  name: requiredLine("Name", LIMITS.documentName),
});

export const DOCUMENT_REFUSALS = {
  tooLarge: `The file is too large. A document can be up to ${formatBytes(LIMITS.documentBytes)}.`,
  tooMany: `A pack holds up to ${LIMITS.documents} documents. Remove one first.`,
  notPdf: "The file is not a PDF. Save or print it as a PDF, and upload that.",
  cutShort: "The PDF is incomplete. Download or save it again, and upload the new copy.",
};

/** PDF readers allow stray bytes before the header and after the last line, and scanners leave some. */
export const PDF_ENDS = { head: 1024, tail: 64 * 1024 };

/** Judges a file by its two ends, read as text. */
export function pdfRefusal(head: string, tail: string): string | null {
  // A zip that stores a PDF has both marks too.
  if (!/%PDF-\d/.test(head) || head.startsWith("PK")) return DOCUMENT_REFUSALS.notPdf;
  return tail.includes("%%EOF") ? null : DOCUMENT_REFUSALS.cutShort;
}

const TOPICS = optionNames(DISCLOSURES);

const disclosureSchema = z.object({
  answer: z.enum(optionNames(ANSWERS)),
  detail: z.string().nullable(),
  /** When the seller gave this answer. */
  at: z.string(),
});

/** Null for a question that the seller has not answered. */
export const disclosuresSchema = z.object(
  fromNames(TOPICS, () => disclosureSchema.nullable().default(null)),
);
export type Disclosures = z.infer<typeof disclosuresSchema>;

/** An absent answer is kept, and null withdraws it. */
export const disclosuresEditSchema = z.object(
  fromNames(TOPICS, (topic) =>
    z
      .object(
        {
          answer: oneOf("Answer", optionNames(ANSWERS)),
          detail: clearable(paragraphs("Details", LIMITS.message)).default(null),
        },
        `${topic} must be an object with an answer`,
      )
      .nullish(),
  ),
);
