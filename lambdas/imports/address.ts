import { isOverseas } from "#domain/places/address-parts.ts";
import { councilNamed } from "#domain/places/councils.ts";
import { placeKey } from "#domain/places/place.ts";
import { REGIONS } from "#domain/places/regions.ts";
import { fold } from "#domain/text/fold.ts";

const ABBREVIATIONS: Record<string, string> = {
  street: "st",
  saint: "st",
  road: "rd",
  mount: "mt",
  avenue: "ave",
  av: "ave",
  drive: "dr",
  place: "pl",
  crescent: "cres",
  terrace: "tce",
  lane: "ln",
  parade: "pde",
  highway: "hwy",
  court: "ct",
  grove: "gr",
};

/** The same for "2/39 Rata St." and "2/39 RATA STREET". */
export function foldAddress(text: string): string {
  return fold(text).replace(/[a-z]+/g, (word) =>
    Object.hasOwn(ABBREVIATIONS, word) ? (ABBREVIATIONS[word] ?? word) : word,
  );
}

type Parts = { unit?: string; number?: string; street: string };

/** "2/39 Main Road". Parts that the street already starts with are not repeated. */
export function joinStreet({ unit, number, street }: Parts): string {
  const startsWith = (text: string, part: string): boolean =>
    `${fold(text)} `.startsWith(`${fold(part)} `);
  const numbered = number && !startsWith(street, number) ? `${number} ${street}` : street;
  if (!unit || numbered.startsWith(`${unit}/`)) return numbered;
  if (number || /^\d/.test(numbered)) return `${unit}/${numbered}`;
  // With no street number, the unit's is the only one that there is.
  return startsWith(street, unit) ? street : `${unit} ${street}`;
}

function isRegion(name: string): boolean {
  return REGIONS.some((region) => placeKey(region) === placeKey(name));
}

/** A REAXML address's region. One overseas keeps its state or country, which stops it being placed. */
export function feedRegion(region?: string, state = "", country = ""): string | undefined {
  const isAbroad = country ? !/^(nz|new zealand|aotearoa)/i.test(country) : isOverseas(state);
  if (isAbroad) return isOverseas(state) ? state : country;
  return region ?? (isRegion(state) ? state : undefined);
}

/** What follows the city. A council stands for its region, unless it has more than one. */
function regionAfterCity(names: string[]): string | undefined {
  const last = names.at(-1);
  const council = councilNamed(last ?? "");
  if (!last || !council) return last;
  if (isRegion(last)) return last.replace(/ district$/i, "");
  return council.otherRegions.length === 0 ? council.region : undefined;
}

const STREET_TYPES = new Set([...Object.values(ABBREVIATIONS), "way", "cl", "close", "quay"]);

function namesStreet(text: string): boolean {
  return foldAddress(text)
    .split(" ")
    .slice(1)
    .some((word) => STREET_TYPES.has(word));
}

/** "3,5,7 Main Road", "Flat 2, 14 Queen St" and "The Mill, Rata St, RD 2" are each one line. */
function continuesStreet(line: string, part: string): boolean {
  if (/^\s*(\d|r\.? ?d\.? ?\d|(lot|unit|flat|apt|apartment|level) \w*\d)/i.test(part)) return true;
  // Eden Terrace is a suburb, so a street's last word counts only until there is a street.
  return namesStreet(part) && !namesStreet(line) && !/^\d\S* \p{L}/u.test(line);
}

type FullAddress = {
  address_line1: string;
  suburb: string;
  city?: string;
  region?: string;
  postcode?: string;
};

const POSTCODE = /(?:^|\s)(\d{3,4})\s*$/;
const MOST_PLACES = 4;

/** Splits "12 Rata St, Ponsonby, Auckland 1011". Null unless it has a street and a suburb. */
export function splitAddress(text: string): FullAddress | null {
  const [first = "", ...rest] = text.replace(/,? ?\b(new zealand|nz)$/i, "").split(/[,\n]/);
  let line = first;
  while (rest[0] && continuesStreet(line, rest[0])) line += `,${rest.shift()}`;
  const postcode = rest.map((part) => POSTCODE.exec(part)?.[1]).find(Boolean);
  const places = rest.map((part) => part.replace(POSTCODE, "").trim()).filter(Boolean);
  const [suburb, city, ...wider] = places;
  if (!line.trim() || !suburb || places.length > MOST_PLACES) return null;
  return { address_line1: line.trim(), suburb, city, region: regionAfterCity(wider), postcode };
}
