import { distance } from "fastest-levenshtein";
import type { Listing } from "#domain/listings/listing.ts";
import { foldAddress } from "./address.ts";
import type { Changes } from "./record.ts";

type Address = Pick<Listing, "address_line1" | "suburb" | "city">;
export type Identity = Address & Pick<Listing, "id" | "external_id">;

/** From least alike to most. `near` differs in just one of its number, suburb and city. */
export const LIKENESSES = ["different", "near", "respelt", "same"] as const;
export type Likeness = (typeof LIKENESSES)[number];

const MOST_SLIPS = 2;

export function foldReference(reference: string | null | undefined): string {
  return reference?.toLowerCase() ?? "";
}

/** The same for a reference and what a spreadsheet makes of it: 00123 and 123, or 1001 and 1,001.0. */
export function looseReference(reference: string | null | undefined): string {
  const text = foldReference(reference);
  if (!/^\d+(,\d{3})*(\.\d+)?$/.test(text)) return text;
  return text.replace(/^0+(?=\d)|,|\.0+$|(?<=\.\d*[1-9])0+$/g, "");
}

/** The same for "Flat 2, 39 Rata Street" and "2/39 Rata St". */
function foldStreet(line: string): string {
  return foldAddress(line).replace(/^(?:unit|flat|apt|apartment) (?=\w+ \d)/, "");
}

/** The same for "Wellington City" and "Wellington". */
function foldCity(city: string): string {
  return foldAddress(city).replace(/ (?:city|district)$/, "");
}

export function sharesReference({ external_id }: Changes, listing: Identity): boolean {
  return Boolean(external_id) && foldReference(external_id) === foldReference(listing.external_id);
}

export function addressKey({ address_line1 = "", suburb = "", city = "" }: Changes): string {
  return [foldStreet(address_line1), foldAddress(suburb), foldCity(city)].join("\n");
}

/** What a row calls its home: its reference, or else its address. */
export function homeKey(changes: Changes): string {
  return changes.external_id ? foldReference(changes.external_id) : addressKey(changes);
}

function addressParts({ address_line1, suburb, city }: Address): [string, ...string[]] {
  const words = foldStreet(address_line1).split(" ");
  const isNumber = (word: string): boolean => /\d|^.$/.test(word);
  const street = words.filter((word) => !isNumber(word)).join(" ");
  return [words.filter(isNumber).join(" "), street, foldAddress(suburb), foldCity(city)];
}

/** How a row's address compares with a listing's. A part that the row leaves out agrees. */
export function likeness(changes: Changes, listing: Address): Likeness {
  const [number, ...names] = addressParts({
    address_line1: changes.address_line1 ?? listing.address_line1,
    suburb: changes.suburb ?? listing.suburb,
    city: changes.city ?? listing.city,
  });
  const [heldNumber, ...heldNames] = addressParts(listing);
  const [street = 0, ...places] = names.map((name, at) => distance(name, heldNames[at] ?? ""));
  const moves = Number(number !== heldNumber) + places.filter((slips) => slips > MOST_SLIPS).length;
  if (street > MOST_SLIPS || moves + Math.sign(street) > 1) return "different";
  if (moves > 0) return "near";
  return street > 0 || places.some(Boolean) ? "respelt" : "same";
}

export function isAtAddress(changes: Changes, listing: Address): boolean {
  return Boolean(changes.address_line1) && likeness(changes, listing) === "same";
}

/** Nothing that the row says of its reference and address differs from the listing. */
export function agreesWith(changes: Changes, listing: Identity): boolean {
  const hasOtherReference = changes.external_id && !sharesReference(changes, listing);
  return !hasOtherReference && likeness(changes, listing) === "same";
}
