import {
  type AddressText,
  addressParts,
  HINTERLAND_KM,
  type Part,
  type Role,
} from "./address-parts.ts";
import { councilNamed } from "./councils.ts";
import { distanceKm, nearest, type Point } from "./distance.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { isMaori } from "./like-names.ts";
import { isWithinReach } from "./pins.ts";
import { isSettlement, PLACE_KINDS, type Place, placeKey } from "./place.ts";
import { regionsOfPostcode } from "./postcodes.ts";

/** The postcode, pin and `place_id` only choose between places that fit the names. */
export type Address = AddressText & {
  postcode?: string | null;
  pin?: Point | null;
  place_id?: string | null;
};

export type Resolution =
  /** `isSuburb` is false where the suburb is unknown and a wider place stands in for it. */
  | { status: "found"; place: Place; isSuburb: boolean }
  | { status: "ambiguous"; candidates: Place[]; isSuburb: boolean }
  | { status: "unknown" | "overseas" };

/** People give the council or region next door, as in "Tuakau, Auckland". */
const OVER_THE_BORDER_KM = 20;
/** A town has no unknown namesake this near, so "Kaikōura, Marlborough" can only mean the town. */
const TOWN_OVER_THE_BORDER_KM = 80;
const SCHOOLS_IN_A_TOWN = 2;
const SCHOOLS_IN_A_CITY = 8;

const isCity = ({ size }: Place): boolean => size >= SCHOOLS_IN_A_CITY;
const isRealTown = ({ kind, size }: Place): boolean => kind === "town" && size >= SCHOOLS_IN_A_TOWN;

const FIT = { none: 0, near: 1, inArea: 2, inTown: 3 };

function fit(place: Place, holder: Place, gazetteer: Gazetteer): number {
  if (gazetteer.isWithin(place.id, holder.id))
    return isSettlement(holder) ? FIT.inTown : FIT.inArea;
  if (gazetteer.isWithin(holder.id, place.id)) return FIT.near;
  if (!isSettlement(place)) {
    return holder.kind !== "region" && place.region === holder.region ? FIT.near : FIT.none;
  }
  // Within a region, an area's name is used as loosely as a city's: "Wānaka, Central Otago".
  const inOtherRegionKm = isRealTown(place) ? TOWN_OVER_THE_BORDER_KM : OVER_THE_BORDER_KM;
  const km = place.region === holder.region ? HINTERLAND_KM : inOtherRegionKm;
  const isNear = isSettlement(holder)
    ? distanceKm(place, holder) <= HINTERLAND_KM
    : nearest(place, gazetteer.settlementsIn(holder), km);
  return isNear ? FIT.near : FIT.none;
}

/** Those that pass, or all if none does. */
function preferring(places: Place[], test: (place: Place) => boolean): Place[] {
  const passing = places.filter(test);
  return passing.length > 0 ? passing : places;
}

/** As a city, "Hauraki" is the council and not the suburb of Auckland. */
function asHolders(places: Place[]): Place[] {
  const hasWider = places.some((place) => !isSettlement(place) || isRealTown(place));
  return hasWider ? places.filter(({ isUrban }) => !isUrban) : places;
}

/** A district council that is named in full settles the region, however near its border a town is. */
function isRuledOut(place: Place, { name }: Part): boolean {
  const council = name.endsWith(" district") ? councilNamed(name) : undefined;
  return !!council && ![council.region, ...council.otherRegions].some((it) => it === place.region);
}

/** Those that agree best with all the wider parts of the address. */
function bestFitting(places: Place[], wider: Part[], gazetteer: Gazetteer): Place[] {
  const fitIn = (place: Place, part: Part): number =>
    isRuledOut(place, part)
      ? FIT.none
      : Math.max(...asHolders(part.places).map((holder) => fit(place, holder, gazetteer)));
  const scores = places.map((place) => {
    const fits = wider.map((part) => fitIn(place, part));
    return fits.includes(FIT.none) ? -1 : fits.reduce((sum, each) => sum + each, 0);
  });
  const best = Math.max(0, ...scores);
  return places.filter((_, index) => scores[index] === best);
}

/** Leaves only true rivals. Taupō and its district are not, since one holds the other. */
function distinct(places: Place[], { name, role }: Part, gazetteer: Gazetteer): Place[] {
  const holds = (holder: Place, place: Place): boolean =>
    holder !== place && gazetteer.isWithin(place.id, holder.id);
  const hasName = (place: Place): boolean => placeKey(place.name) === placeKey(name);
  const isTownOfName = (place: Place): boolean => isRealTown(place) && hasName(place);
  // As a city, "Waitākere" is West Auckland before it is the township there.
  const isAreaOfName = (area: Place): boolean =>
    !isSettlement(area) && (hasName(area) || places.some((it) => hasName(it) && holds(area, it)));
  const isNotUrban = ({ isUrban }: Place): boolean => !isUrban;
  // "Woodend, Woodend" is the village, unless that is no more than a name on the map.
  const isOwnCity = (place: Place): boolean =>
    !place.isUrban || !places.some((it) => !it.isUrban && it.size > 0);
  const preferences: Record<Role, ((place: Place) => boolean)[]> = {
    suburb: [hasName],
    both: [hasName, isTownOfName, isOwnCity],
    city: [isTownOfName, isAreaOfName, isNotUrban],
    region: [({ kind }) => kind === "region", (place) => !isSettlement(place), isTownOfName],
  };
  const meant = preferences[role].reduce(preferring, places);
  const settlements = meant.filter(isSettlement);
  const areas = meant
    .filter((area) => !isSettlement(area) && !settlements.some((place) => holds(area, place)))
    .sort((a, b) => PLACE_KINDS.indexOf(a.kind) - PLACE_KINDS.indexOf(b.kind));
  return [
    ...settlements.filter((place) => !settlements.some((other) => holds(place, other))),
    ...areas.filter((area, index) => areas.findIndex((it) => it.region === area.region) === index),
  ];
}

/** What one part of an address may mean. `isBorneOut` if another part agrees, or none could. */
type Reading = { places: Place[]; isSuburb: boolean; isBorneOut: boolean; isAlone: boolean };

function readPart(part: Part, later: Part[], gazetteer: Gazetteer): Reading {
  // A misspelt city still confirms the suburb, as in "Ponsonby, Aukland".
  const known = later.filter(({ places }) => places.length > 0);
  const guessed = later
    .map((it) => ({ ...it, places: it.likePlaces }))
    .filter((it) => it.places.length > 0);
  const wider = known.length > 0 ? known : guessed;
  const cities = wider.filter(({ role }) => role !== "region");
  const isSuburb = part.role === "suburb" || part.role === "both";
  const attempts: [Place[], Part[]][] = [[part.places, wider]];
  // A suburb and city that agree outweigh a region that does not, and so does a large city.
  if (cities.length > 0) attempts.push([part.places, cities]);
  else if (part.role !== "suburb") {
    attempts.push([part.places.filter(isCity), []]);
  }
  if (known.length > 0) attempts.push([part.likePlaces, known]);
  else if (part.role !== "suburb") {
    attempts.push([part.likePlaces.filter((it) => isCity(it) || it.kind === "region"), []]);
  }
  const fitting = attempts
    .map(([places, holders]) => bestFitting([...new Set(places)], holders, gazetteer))
    .find((places) => places.length > 0);
  return {
    places: distinct(fitting ?? [], part, gazetteer),
    isSuburb,
    // An unknown city could be anywhere.
    isBorneOut: part.role !== "suburb" || wider.length > 0 || later.length === 0,
    isAlone: wider.length === 0,
  };
}

const REMEMBERED_ADDRESSES = 10_000;
const remembered = new WeakMap<Gazetteer, Map<string, Reading[] | null>>();

/** Remembered, because a migration asks about the same few thousand suburbs over and over. */
function readingsOf(address: AddressText, gazetteer: Gazetteer): Reading[] | null {
  const byText = remembered.get(gazetteer) ?? new Map<string, Reading[] | null>();
  remembered.set(gazetteer, byText);
  const text = [address.suburb, address.city, address.region].join("\n");
  let readings = byText.get(text);
  if (readings === undefined) {
    const parts = addressParts(address, gazetteer);
    readings = parts?.map((part, at) => readPart(part, parts.slice(at + 1), gazetteer)) ?? null;
    if (byText.size >= REMEMBERED_ADDRESSES) byText.clear();
    byText.set(text, readings);
  }
  return readings;
}

function candidatesOf(reading: Reading, address: Address, gazetteer: Gazetteer): Place[] {
  const { pin, place_id, postcode, suburb, city } = address;
  const regions = regionsOfPostcode(postcode || (/\b\d{4}\b/.exec(`${suburb} ${city}`)?.[0] ?? ""));
  const isChosen = ({ id }: Place): boolean => id === place_id;
  const isAtPin = (place: Place): boolean => !!pin && isWithinReach(pin, place, gazetteer);
  const hasPostcode = ({ region }: Place): boolean => region !== null && regions.includes(region);
  // Cambridge could be overseas, but Taumarunui could not.
  const isUnmistakable = (place: Place): boolean =>
    reading.places.length === 1 && isRealTown(place) && isMaori(place.name);
  // A lone small place with another region's postcode has a namesake that the list lacks.
  const isDoubted = (place: Place): boolean =>
    (!reading.isBorneOut && !isUnmistakable(place)) ||
    (reading.isAlone && regions.length > 0 && isSettlement(place) && !isRealTown(place));
  const clues = [isChosen, isAtPin, hasPostcode];
  const credible = reading.places.filter((it) => !isDoubted(it) || clues.some((clue) => clue(it)));
  return clues.reduce(preferring, credible);
}

/** Finds the most exact place that fits an address. It never chooses between two that fit. */
export function resolveAddress(address: Address, gazetteer: Gazetteer): Resolution {
  const readings = readingsOf(address, gazetteer);
  if (!readings) return { status: "overseas" };
  for (const reading of readings) {
    const candidates = candidatesOf(reading, address, gazetteer);
    const { isSuburb } = reading;
    const [place, another] = candidates;
    if (another) return { status: "ambiguous", candidates, isSuburb };
    if (place) return { status: "found", place, isSuburb };
  }
  return { status: "unknown" };
}

/** The city for an address that gives none. Everything in Auckland's region goes by its name. */
export function cityOf(place: Place): string | null {
  return place.city ?? (place.region === "Auckland" ? place.region : null);
}
