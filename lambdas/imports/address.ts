import { isOverseas } from "#domain/places/overseas.ts";
import { placeKey } from "#domain/places/place.ts";
import { REGIONS } from "#domain/places/regions.ts";
import { shortForm } from "#domain/places/short-forms.ts";
import { fold } from "#domain/text/fold.ts";

/** The same for "2/39 Rata St." and "2/39 RATA STREET". */
export function foldAddress(text: string): string {
  return fold(text).replace(/[a-z]+/g, shortForm);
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
