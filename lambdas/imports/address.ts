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
  return unit && !numbered.startsWith(`${unit}/`) ? `${unit}/${numbered}` : numbered;
}

type FullAddress = { address_line1: string; suburb: string; city?: string; postcode?: string };

/** Splits "12 Rata St, Ponsonby, Auckland 1011". Null unless it has the first two or three parts. */
export function splitAddress(text: string): FullAddress | null {
  const [, rest = "", postcode] =
    /^(.*?)(?:,? (\d{3,4}))?(?:, ?(?:new zealand|nz))?$/is.exec(text) ?? [];
  const parts = rest.split(/[,\n]/).map((part) => part.trim());
  // "Flat 2, 14 Queen St" is one part.
  if (/^\d/.test(parts[1] ?? "")) parts.splice(0, 2, `${parts[0]}, ${parts[1]}`);
  const [address_line1, suburb, city, ...more] = parts;
  if (!address_line1 || !suburb || more.length > 0) return null;
  return { address_line1, suburb, city: city || undefined, postcode };
}
