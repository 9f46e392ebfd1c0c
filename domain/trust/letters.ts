import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";

/** Without the characters that are misread on paper: 0 and O, 1 and I and L. */
export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/** Not the seller's name, which could steer the letter elsewhere, or keep the real owner from opening it. */
export const ADDRESSEE = "The owner or occupier";

export const letterCodeSchema = z.object({
  code: z
    .string("Code is required")
    .max(40, "That is too long to be a code")
    .transform((code) => code.replace(/[\s-]/g, "").toUpperCase())
    .pipe(z.string().length(LIMITS.codeLength, `A code has ${LIMITS.codeLength} characters`)),
});

const time = z.string().meta({ format: "date-time" });

/** How far a listing's address check has got, as its seller sees it. */
export const addressCheckSchema = z.object({
  state: z.enum(["unchecked", "requested", "posted", "checked"]),
  /** When it reached that state. */
  at: time.nullable(),
  /** The lines on the envelope. */
  address: z.array(z.string()),
  /** Why a letter cannot be asked for now. */
  obstacle: z.string().nullable(),
});
export type AddressCheck = z.infer<typeof addressCheckSchema>;

/** A letter that the operator is to print and post. */
export const letterSchema = z.object({
  id: z.string(),
  property_id: z.string(),
  code: z.string(),
  name: z.string().nullable(),
  address: z.array(z.string()),
  requested_at: time,
});
export type Letter = z.infer<typeof letterSchema>;
