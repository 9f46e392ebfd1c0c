import type { Kind } from "#domain/listings/field-kinds.ts";
import { FIELD_NAMES, type FieldName, fromNames, LISTING_FIELDS } from "#domain/listings/fields.ts";
import { fold } from "#domain/text/fold.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { quoted } from "./record.ts";

/** Columns that a file may have, but that are not fields of a listing. */
const EXTRA_HEADINGS = {
  unit: ["Unit", "Unit number", "Unit no", "Flat"],
  street_number: ["Street number", "Street no", "House number"],
  search_price: ["Search price", "Hidden price"],
  listing_page: ["Listing page"],
} as const;

/** What a column can hold. */
export type Field = FieldName | keyof typeof EXTRA_HEADINGS;
export type Column = { header: string; field: Field | null; unit: string };

/** The headings of each field, best first. An export writes the first. */
export const HEADINGS: Record<Field, readonly [string, ...string[]]> = {
  ...fromNames(FIELD_NAMES, (name) => LISTING_FIELDS[name].headings),
  ...EXTRA_HEADINGS,
};

export function fieldsOfKind(...kinds: Kind[]): Field[] {
  return FIELD_NAMES.filter((name) => kinds.includes(LISTING_FIELDS[name].kind));
}

/** These may take several columns, such as "Photo 1" and "Photo 2". */
export const LISTS = fieldsOfKind("photos", "features", "openHomes");
const AREAS = fieldsOfKind("area");
const AMOUNTS: Field[] = [...fieldsOfKind("dollars"), "search_price"];

/** What may follow a heading: its pattern, the fields that it suits, and the unit that it states. */
const SUFFIXES: [RegExp, Field[], string][] = [
  [/ (in )?(m2|sqm|sq m|square met(re|er)s)$/, AREAS, "m2"],
  [/ (in )?(ha|hectares)$/, AREAS, "ha"],
  [/ (in )?acres$/, AREAS, "acres"],
  [/ (nzd? )?(k|000s?|thousands)$/, AMOUNTS, "k"],
  [/ (nzd? )?(m|millions?)$/, AMOUNTS, "m"],
  [/ (in )?(nzd?|pa|p a|per year|per annum)$/, AMOUNTS, ""],
  [/ ?\d+$/, LISTS, ""],
];

const squash = (text: string): string => fold(text).replaceAll(" ", "");

const KNOWN = new Map(
  (Object.keys(HEADINGS) as Field[]).flatMap((field) =>
    [field, ...HEADINGS[field]].map((heading, rank) => [squash(heading), { field, rank }] as const),
  ),
);

const LONGEST_HEADING = 60;

type Heading = { field: Field; rank: number; unit: string };

function readHeading(header: string): Heading | null {
  if (header.length > LONGEST_HEADING) return null;
  return readFolded(fold(header.replace("#", " no "))) ?? readFolded(fold(header));
}

function readFolded(text: string): Heading | null {
  for (const [suffix, fields, unit] of SUFFIXES) {
    const known = suffix.test(text) && KNOWN.get(squash(text.replace(suffix, "")));
    if (known && fields.includes(known.field)) return { ...known, unit };
  }
  const known = KNOWN.get(squash(text));
  return known ? { ...known, unit: "" } : null;
}

export function isHeading(cell: string): boolean {
  return readHeading(cell) !== null;
}

/** Where two headings name one field, the better one is read and the other is ignored. */
export function readColumns(headers: string[]): Column[] {
  const headings = headers.map(readHeading);
  return headers.map((header, index) => {
    const heading = headings[index];
    if (!heading) return { header, field: null, unit: "" };
    const { field, rank, unit } = heading;
    const rivals = LISTS.includes(field)
      ? []
      : headings.filter((other) => other !== heading && other?.field === field);
    if (rivals.some((other) => other?.rank === rank && other.unit === unit)) {
      throw new Problem(400, `Two columns are headed ${quoted(header)}. Rename or remove one.`);
    }
    const isBeaten = rivals.some(
      (other) => other && (other.rank < rank || (other.rank === rank && other.unit > unit)),
    );
    return { header, field: isBeaten ? null : field, unit };
  });
}
