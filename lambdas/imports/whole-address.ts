import { builtInGazetteer } from "#domain/places/built-in.ts";
import { councilNamed } from "#domain/places/councils.ts";
import { MOST_WORDS_IN_RUN, namesInRun } from "#domain/places/name-runs.ts";
import { isOverseas } from "#domain/places/overseas.ts";
import { isSettlement, type Place } from "#domain/places/place.ts";
import { resolveAddress } from "#domain/places/resolve.ts";
import { foldAddress } from "./address.ts";

type WholeAddress = {
  address_line1: string;
  suburb: string;
  city?: string;
  region?: string;
  postcode?: string;
};

const STREET_TYPES = new Set(
  `st rd ave dr pl cres tce ln pde hwy ct gr way cl close quay rise esplanade boulevard blvd
  square`.split(/\s+/),
);
const RURAL_ROUND = /\br\.? ?d\.? ?\d+\b/i;
const PART_OF_SITE = /^\s*(lot|unit|flat|apt|apartment|level|villa|stage) \w*\d/i;
const NAME_OF_SITE = / (subdivision|development|apartments)\s*$/i;
const NUMBERED_STREET = /^\s*\d\S* \p{L}/u;
const COUNTRY = /[\s,]{0,3}\b((aotearoa )?new zealand|aotearoa|nz)$/i;
const POSTCODE = /(?:^|\s)(\d{3,4})\s*$/;
const MOST_PLACES = 4;
const LONGEST_ADDRESS = 600;

// Only the built-in places are used, so that an import of places never changes how a row is split.
function named(name = ""): Place[] {
  return builtInGazetteer().named(name.replace(POSTCODE, ""));
}

function namesStreet(text: string): boolean {
  const [, ...words] = foldAddress(text).split(" ");
  return words.some((word) => STREET_TYPES.has(word));
}

/** "3,5,7 Main Road", "Flat 2, 14 Queen St" and "The Mill, Rata St, RD 2" are each one line. */
function continuesStreet(line: string, [part = "", ...later]: string[]): boolean {
  if (/^\s*\d{3,4}\s*$/.test(part) && namesStreet(line)) return false;
  if (/^\s*\d/.test(part) || PART_OF_SITE.test(part) || part.trim().search(RURAL_ROUND) === 0) {
    return true;
  }
  // Eden Terrace is a suburb, so a street's last word counts only until there is a street.
  if (namesStreet(line) || NUMBERED_STREET.test(line)) return false;
  if (named(part).length > 0) return false;
  if (NAME_OF_SITE.test(part)) return true;
  // What stands before a street or a suburb is a building's name.
  const [next = ""] = later;
  const isSuburbNext = later.length > 1 && named(next)[0]?.isUrban === true;
  return namesStreet(part) || NUMBERED_STREET.test(next) || isSuburbNext;
}

/** The names in "Browns Bay Auckland". Null unless they are known, and the first lies in the rest. */
function placesRunTogether(words: string[], wider: string[] = []): string[] | null {
  // "Halfmoon Bay / Oban" is one place with two names.
  if (words.some((word) => /[/()]/.test(word))) return null;
  const gazetteer = builtInGazetteer();
  const names = namesInRun(words, gazetteer);
  const [suburb, ...rest] = [...(names ?? []), ...wider];
  if (!names || !suburb || !named(suburb).some(isSettlement)) return null;
  const resolution = resolveAddress({ suburb, city: rest.join(", ") }, gazetteer);
  const fits = "isSuburb" in resolution ? resolution.isSuburb : resolution.status === "overseas";
  return fits ? names : null;
}

function endsStreet(words: string[]): boolean {
  const end = foldAddress(words.slice(-3).join(" ")).replace(/ (north|south|east|west)$/, "");
  return STREET_TYPES.has(end.split(" ").at(-1) ?? "") || /\b(r ?d|hwy|sh) ?\d+$/.test(end);
}

/** Parts "12 Rata St Ponsonby" where its street ends. */
function placesAfterStreet(
  line: string,
  wider: string[],
): { street: string; places: string[] } | null {
  const words = line.split(" ");
  // Broadway has no word that ends it, so the first known name does.
  const mayEndAnywhere = wider.length === 0 && NUMBERED_STREET.test(line) && !namesStreet(line);
  for (let at = Math.max(2, words.length - MOST_WORDS_IN_RUN); at < words.length; at++) {
    const street = words.slice(0, at);
    if (!mayEndAnywhere && !endsStreet(street)) continue;
    const places = placesRunTogether(words.slice(at), wider);
    // Main Road Stoke is a street, in Stoke.
    if (places && !named(places[0]).some((place) => named(wider[0]).includes(place))) {
      return { street: street.join(" ").replace(/,$/, ""), places };
    }
  }
  return null;
}

/** The region of an address that goes on past its city. A portal's own regions are not the real ones. */
function regionOf([suburb = "", city, ...wider]: string[]): string | undefined {
  if (wider.length === 0) return undefined;
  const resolution = resolveAddress({ suburb, city, region: wider.join(", ") }, builtInGazetteer());
  if (resolution.status === "overseas") return wider.find(isOverseas);
  const stated = new Set(
    wider.flatMap((name) => [
      ...named(name).flatMap((place) => (isSettlement(place) ? [] : (place.region ?? []))),
      ...(councilNamed(name)?.otherRegions ?? []),
    ]),
  );
  if (resolution.status === "found" && isSettlement(resolution.place)) {
    const { region } = resolution.place;
    if (region && (resolution.isSuburb || stated.has(region) || stated.size === 0)) return region;
  }
  return stated.size === 1 ? [...stated][0] : undefined;
}

/** Dashes stand for commas only after the street, which may be Kaitaia - Awaroa Road. */
function partsOf(text: string): string[] {
  const parts = text
    .replace(/\.$/, "")
    .replace(COUNTRY, "")
    .split(/[,;\n]/);
  if (parts.length > 1) return parts;
  const pieces = parts.join().split(/ [-–] /);
  const end = pieces.findIndex(namesStreet) + 1;
  return end > 0 ? [pieces.slice(0, end).join(" - "), ...pieces.slice(end)] : parts;
}

/**
 * Splits "12 Rata St, Ponsonby, Auckland 1011". Null unless it has a street and a suburb. Where the
 * row `hasSuburb` in a cell of its own, a street that ends in a place's name is left whole.
 */
export function splitAddress(text: string, { hasSuburb = false } = {}): WholeAddress | null {
  if (text.length > LONGEST_ADDRESS) return null;
  const [first = "", ...rest] = partsOf(text);
  let line = first.trim();
  while (rest[0] && continuesStreet(line, rest)) line += `,${rest.shift()?.trimEnd()}`;

  const wider = rest.flatMap((part) => {
    const name = part.replace(POSTCODE, "").trim();
    return name ? (placesRunTogether(name.split(" ")) ?? name) : [];
  });
  const inLine = hasSuburb ? null : placesAfterStreet(line.replace(POSTCODE, ""), wider);
  const places = [...(inLine?.places ?? []), ...wider];
  const [suburb, city] = places;
  if (!line || !suburb || places.length > MOST_PLACES) return null;
  const postcodes = (inLine ? [line, ...rest] : rest).map((part) => POSTCODE.exec(part)?.[1]);
  return {
    address_line1: inLine?.street ?? line,
    suburb,
    city,
    region: regionOf(places),
    postcode: postcodes.find(Boolean),
  };
}
