import { fold } from "#domain/text/fold.ts";
import type { Gazetteer } from "./gazetteer.ts";
import type { Place } from "./place.ts";

/** Where a name stands in an address. "Raglan, Raglan" is one name that stands as `both`. */
export type Role = "suburb" | "both" | "city" | "region";

export type Part = {
  role: Role;
  name: string;
  /** The places of this name. */
  places: Place[];
  /** Places that it may mean if the rest of the address bears that out. */
  likePlaces: Place[];
};

export type AddressText = { suburb: string; city?: string | null; region?: string | null };

/** What overseas addresses in feeds give. Australia shares many names with New Zealand. */
const OVERSEAS = new Set(
  `australia, aus, au, victoria, vic, new south wales, nsw, queensland, qld, south australia, sa,
  western australia, wa, tasmania, northern territory, nt, australian capital territory, act,
  melbourne, sydney, brisbane, perth, adelaide, canberra, hobart, darwin, gold coast, fiji, fj, fji,
  cook islands, samoa, tonga, vanuatu, united kingdom, uk, england, scotland, united states, usa`.split(
    /,\s+/,
  ),
);

export function isOverseas(name: string): boolean {
  return OVERSEAS.has(fold(name));
}

const NOT_A_PLACE = /\b(r\.? ?d\.? ?\d+|\d{3,4}|(aotearoa )?new zealand|aotearoa|nz)\b/gi;
const TOWN_CENTRE = /^(cbd|central|(central |inner )?city|(city|town) centre)$/;
const PART_OF_TOWN =
  /^(central|north|south|east|west|rural) | (central|north|south|east|west|city centre|town centre|surrounds|town|township|village|area|beach|heights|rural)$/;

/** Whether one slip of the keys turns `typed` into `name`. */
function isSlip(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === name[at]) at++;
  const [rest, wanted] = [typed.slice(at), name.slice(at)];
  return (
    rest.slice(1) === wanted.slice(1) ||
    rest.slice(1) === wanted ||
    rest === wanted.slice(1) ||
    `${rest[1]}${rest[0]}${rest.slice(2)}` === wanted
  );
}

const SHORTEST_MISSPELT = 7;

function placesLike(name: string, gazetteer: Gazetteer): Place[] {
  // Ōhope and Ōhope Beach are one place, and Levin East is in Levin.
  const related = [
    gazetteer.named(`${name} beach`),
    gazetteer.withNeighbourhood(name),
    gazetteer.named(name.replace(PART_OF_TOWN, "")),
  ].flat();
  if (related.length > 0 || name.length < SHORTEST_MISSPELT) return related;
  return gazetteer.foldedNames
    .filter((known) => isSlip(name, known))
    .flatMap((known) => gazetteer.named(known));
}

/** "Richmond (Tasman)", "Ponsonby Auckland" and "Kerikeri, Far North" each hold two names. */
function namesIn(field: string, gazetteer: Gazetteer): string[] {
  const isKnown = (name: string): boolean => gazetteer.named(name).length > 0;
  const text = field.replace(NOT_A_PLACE, "");
  const pieces = isKnown(text) && !text.includes(",") ? [text] : text.split(/[,()/]| [-–] /);
  return pieces.map(fold).flatMap((name) => {
    if (!name || isKnown(name)) return name || [];
    const words = name.split(" ");
    const cut = (at: number): string[] => [words.slice(0, at).join(" "), words.slice(at).join(" ")];
    const at = words.findIndex((_, index) => index > 0 && cut(index).every(isKnown));
    return at > 0 ? cut(at) : name;
  });
}

/** The names in an address, the most exact first. Null if it is overseas. */
export function addressParts(address: AddressText, gazetteer: Gazetteer): Part[] | null {
  const names = (["suburb", "city", "region"] as const).flatMap((field) =>
    namesIn(address[field] ?? "", gazetteer).map((name) => ({ name, field })),
  );
  const [first, second] = names;
  if (first && second && TOWN_CENTRE.test(first.name)) {
    first.name = `${second.name.replace(/ city$/, "")} central`;
  }
  // Victoria is also a suburb of Rotorua.
  if (names.slice(1).some(({ name }) => isOverseas(name))) return null;
  const isRepeated = second?.name === first?.name && second?.field !== "region";
  if (isRepeated) names.splice(1, 1);
  return names.map(({ name, field }, index) => {
    const places = gazetteer.named(name);
    const isFirst = index === 0 && field === "suburb";
    const laterRole = field === "region" ? "region" : "city";
    return {
      name,
      role: isFirst ? (isRepeated ? "both" : "suburb") : laterRole,
      places,
      likePlaces:
        places.length > 0 ? gazetteer.withNeighbourhood(name) : placesLike(name, gazetteer),
    };
  });
}
