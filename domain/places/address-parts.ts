import { fold } from "#domain/text/fold.ts";
import { distanceKm } from "./distance.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { abbreviates, beginsName, placesLike } from "./like-names.ts";
import { namesInRun } from "./name-runs.ts";
import { isOverseas } from "./overseas.ts";
import { isSettlement, type Place } from "./place.ts";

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

/** People give the nearest city for a place well outside it, as in "Rolleston, Christchurch". */
export const HINTERLAND_KM = 50;

const NOT_A_PLACE = /\b(r\.? ?d\.? ?\d+|\d{3,4}|(aotearoa )?new zealand|aotearoa|nz)\b/gi;
const TOWN_CENTRE = /^(cbd|central|(central |inner )?city|(city|town) centre)$/;

/** "Richmond (Tasman)", "Ponsonby Auckland" and "Kerikeri, Far North" each hold two names. */
function namesIn(field: string, gazetteer: Gazetteer): string[] {
  const text = field.replace(NOT_A_PLACE, "");
  const isOneName = gazetteer.named(text).length > 0 && !text.includes(",");
  const pieces = (isOneName ? [text] : text.split(/[,;()/]| [-–] /)).map(fold).filter(Boolean);
  return pieces.flatMap((name) => namesInRun(name.split(" "), gazetteer) ?? name);
}

/** Whether the wider name comes first, as in "Auckland, Ponsonby". */
function isReversed(first: Place[], second: Place[]): boolean {
  const isIn = (place: Place, holders: Place[]): boolean =>
    holders.some(({ id }) => place.within.includes(id));
  const inner = second.find((place) => isSettlement(place) && isIn(place, first));
  // Tasman is also a village near Motueka.
  const isBeside = (place: Place): boolean =>
    !!inner &&
    isSettlement(place) &&
    !isIn(inner, [place]) &&
    distanceKm(place, inner) <= HINTERLAND_KM;
  return !!inner && !first.some((place) => isIn(place, second) || isBeside(place));
}

/** The places of a name, and those around `inner` that it is short for. */
function placesMeant(name: string, inner: Place[], gazetteer: Gazetteer): Place[] {
  const named = gazetteer.named(name);
  const isShortFor = named.length > 0 ? beginsName : abbreviates;
  const holders = inner.flatMap(({ within }) => within).flatMap((id) => gazetteer.byId(id) ?? []);
  return [...new Set([...named, ...holders.filter((holder) => isShortFor(name, holder))])];
}

/** The names in an address, the most exact first. Null if it is overseas. */
export function addressParts(address: AddressText, gazetteer: Gazetteer): Part[] | null {
  const names = (["suburb", "city", "region"] as const).flatMap((field) =>
    namesIn(address[field] ?? "", gazetteer).map((name) => ({ name, field })),
  );
  // Victoria is also a suburb of Rotorua.
  if (names.slice(1).some(({ name }) => isOverseas(name))) return null;
  const [first, second] = names;
  if (first && second) {
    if (TOWN_CENTRE.test(first.name)) first.name = `${second.name.replace(/ city$/, "")} central`;
    else if (isReversed(gazetteer.named(first.name), gazetteer.named(second.name))) {
      [first.name, second.name] = [second.name, first.name];
    }
  }
  const isRepeated = second?.name === first?.name && second?.field !== "region";
  if (isRepeated) names.splice(1, 1);
  const innermost = gazetteer.named(first?.name ?? "");
  return names.map(({ name, field }, index) => {
    const places = index === 0 ? innermost : placesMeant(name, innermost, gazetteer);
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
