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

/** What is left of a reference such as 00123 once a spreadsheet has taken it for a number. */
export function withoutZeros(reference: string | null | undefined): string {
  return foldReference(reference).replace(/^0+(?=\d+$)/, "");
}

export function sharesReference({ external_id }: Changes, listing: Identity): boolean {
  return Boolean(external_id) && foldReference(external_id) === foldReference(listing.external_id);
}

export function addressKey({ address_line1 = "", suburb = "", city = "" }: Changes): string {
  return [address_line1, suburb, city].map(foldAddress).join("\n");
}

/** What a row calls its home: its reference, or else its address. */
export function homeKey(changes: Changes): string {
  return changes.external_id ? foldReference(changes.external_id) : addressKey(changes);
}

function addressParts({ address_line1, suburb, city }: Address): [string, ...string[]] {
  const words = foldAddress(address_line1).split(" ");
  const isNumber = (word: string): boolean => /\d|^.$/.test(word);
  const street = words.filter((word) => !isNumber(word)).join(" ");
  return [words.filter(isNumber).join(" "), street, foldAddress(suburb), foldAddress(city)];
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
