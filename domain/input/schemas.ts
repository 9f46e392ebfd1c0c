import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { formatNumber, parsePlainNumber } from "#domain/text/quantities.ts";

// The field schemas that forms and the server share. Their messages are written for users.

// Lone surrogates cannot be stored as UTF-8, and control characters upset headers and XML.
const UNPRINTABLE = /\p{Cs}|(?![\n\t])\p{Cc}/gu;

// Pasted text can be nothing but zero-width characters, which trimming leaves in place.
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

function cleanParagraphs(text: string): string {
  const printable = text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(UNPRINTABLE, "");
  return VISIBLE.test(printable) ? printable.trim() : "";
}

function cleanLine(text: string): string {
  return cleanParagraphs(text).replace(/[\n\t]+/g, " ");
}

function cleaned(label: string, max: number, clean: (text: string) => string) {
  return z
    .string({ error: ({ input }) => `${label} ${input == null ? "is required" : "must be text"}` })
    .overwrite(clean)
    .max(max, `${label} must be less than ${max} characters`);
}

/** One trimmed line of text. */
export function line(label: string, max: number): z.ZodString {
  return cleaned(label, max, cleanLine);
}

export function requiredLine(label: string, max: number): z.ZodString {
  return line(label, max).min(1, `${label} is required`);
}

/** Trimmed text that keeps its line breaks. */
export function paragraphs(label: string, max: number): z.ZodString {
  return cleaned(label, max, cleanParagraphs);
}

/** Lets a field be cleared: null and blank text both give null. */
export function clearable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess(
    (value: z.input<Schema> | "" | null) =>
      typeof value === "string" && !VISIBLE.test(value) ? null : value,
    schema.nullable(),
  );
}

export function oneOf<const Options extends readonly string[]>(label: string, options: Options) {
  return z.enum(options, `${label} must be one of ${options.join(", ")}`);
}

export function flag(label: string): z.ZodBoolean {
  return z.boolean(`${label} must be true or false`);
}

type NumberRules = {
  min: number;
  max: number;
  whole?: boolean;
  example: string;
  parse?: (text: string) => number | null;
  /** Writes a limit in a message. */
  format?: (value: number) => string;
};

/** A number, or the text of one as a person types it. */
export function typedNumber(label: string, rules: NumberRules) {
  const {
    min,
    max,
    whole = false,
    example,
    parse = parsePlainNumber,
    format = formatNumber,
  } = rules;
  const unreadable = `${label} must be a ${whole ? "whole " : ""}number, such as ${example}`;
  return z.preprocess(
    (value: number | string) => (typeof value === "string" ? (parse(value) ?? value) : value),
    z
      .number(unreadable)
      .refine((value) => !whole || Number.isInteger(value), unreadable)
      .min(min, `${label} must be at least ${format(min)}`)
      .max(max, `${label} must be at most ${format(max)}`),
  );
}

/** An ISO 8601 time with any offset, normalised to UTC so that times compare as text. */
export function instant(label: string) {
  const message = `${label} must be a date and time, such as 2027-04-03T00:00:00Z`;
  return z.iso
    .datetime({ offset: true, error: message })
    .transform((text) => new Date(text).toISOString())
    .refine((text) => /^\d{4}-/.test(text), message);
}

export function isWebLink(text: string): boolean {
  if (!/^https?:\/\/[^\s/\\]\S*$/i.test(text)) return false;
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}

/** A link as people copy it, such as "www.example.nz", "example.co.nz" or "youtu.be/abc". */
const LINK_WITHOUT_SCHEME = /^(www\.[\w-]+\.\w|([a-z\d-]+\.)+([a-z]{2,}\/|(nz|com|kiwi)$))/i;

function linkLine(label: string, max: number): z.ZodString {
  return cleaned(label, max, (text) => {
    const link = cleanLine(text);
    return LINK_WITHOUT_SCHEME.test(link) ? `https://${link}` : link;
  });
}

export function webLink(label: string, max: number = LIMITS.link): z.ZodString {
  return linkLine(label, max).refine(isWebLink, "Please enter a valid URL");
}

const MEDIA_PATH = /^\/media(\/[\w-][\w.-]*)+$/;

export const imageLinkSchema = linkLine("Image link", LIMITS.link).refine(
  (text) => MEDIA_PATH.test(text) || isWebLink(text),
  "An image must be an http(s) link or an uploaded photo",
);

const INVALID_EMAIL = "Please enter a valid email address";

export const emailSchema = z
  .string(INVALID_EMAIL)
  .trim()
  .toLowerCase()
  .max(LIMITS.email, { error: `Email must be less than ${LIMITS.email} characters`, abort: true })
  .regex(z.regexes.email, INVALID_EMAIL);

export const phoneSchema = line("Phone", LIMITS.phone);

/** Hidden from people, so only a robot fills it in. */
export const honeypotSchema = z.string("This field must be left blank").nullish();
