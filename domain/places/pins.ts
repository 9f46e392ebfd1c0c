import { distanceKm, type Point } from "./distance.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { isSettlement, type Place } from "./place.ts";

/** How far a home can be from the middle of its place. A country address takes a distant town's name. */
const REACH_KM = { urban: 12, rural: 50, pastLastSettlement: 25 };
/** The middle of anything wider says too little to be shown on a map. */
const WIDEST_PINNED_KM = 30;

const radii = new WeakMap<Place, number>();

function radiusKm(place: Place, gazetteer: Gazetteer): number {
  const km =
    radii.get(place) ??
    Math.max(0, ...gazetteer.settlementsIn(place).map((held) => distanceKm(place, held)));
  radii.set(place, km);
  return km;
}

/** A pin further than this from a place's middle is not in it. */
export function reachKm(place: Place, gazetteer: Gazetteer): number {
  if (place.isUrban) return REACH_KM.urban;
  const toEdge = radiusKm(place, gazetteer) + REACH_KM.pastLastSettlement;
  return Math.ceil(Math.max(REACH_KM.rural, toEdge));
}

export function isWithinReach(pin: Point, place: Place, gazetteer: Gazetteer): boolean {
  const km = distanceKm(pin, place);
  return km <= REACH_KM.urban || km <= reachKm(place, gazetteer);
}

/** Where a listing with no pin of its own is shown. */
export function approximatePin(place: Place, gazetteer: Gazetteer): Point | null {
  const isCompact = isSettlement(place) || radiusKm(place, gazetteer) <= WIDEST_PINNED_KM;
  return isCompact ? { lat: place.lat, lng: place.lng } : null;
}
