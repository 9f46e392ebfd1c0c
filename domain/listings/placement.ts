import { distanceKm, isInNewZealand, nearest, type Point } from "#domain/places/distance.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { approximatePin, isWithinReach } from "#domain/places/pins.ts";
import { isSettlement, type Place, placeKey, slug } from "#domain/places/place.ts";
import { cityOf, type Resolution, resolveAddress } from "#domain/places/resolve.ts";
import type { Listing } from "./listing.ts";

const PLACEMENT = ["place_id", "city", "region", "lat", "lng", "location_approximate"] as const;

/** What the server works out from an address. */
type Placement = Pick<Listing, (typeof PLACEMENT)[number]>;
export type Placed = Placement & Pick<Listing, "suburb" | "postcode">;

/** An approximate pin this near the middle of its place is as good as a new one. */
const SAME_PIN_KM = 2;
/** This near a region, a seller may well have chosen it, as Auckland for Tuakau. */
const BORDER_KM = 20;

function pinOf({ lat, lng }: Placed): Point | null {
  return lat === null || lng === null ? null : { lat, lng };
}

function placeOf(resolution: Resolution): Place | undefined {
  return resolution.status === "found" ? resolution.place : undefined;
}

function pinFields(exact: Point | null, approximate: Point | null) {
  const pin = exact ?? approximate;
  return { lat: pin?.lat ?? null, lng: pin?.lng ?? null, location_approximate: !exact && !!pin };
}

/** Whether a pin that was put in `from` can still mark a home whose address now says `to`. */
function survivesMove(pin: Point, from: Place, to: Place, gazetteer: Gazetteer): boolean {
  return (
    gazetteer.isWithin(from.id, to.id) ||
    distanceKm(pin, to) < distanceKm(pin, from) ||
    gazetteer.isWithin(to.id, from.id)
  );
}

/**
 * Places a listing after an edit. A pin or region that the server suggested follows the address,
 * and so does the seller's own pin if the address leaves it behind.
 */
export function placeEdit(
  before: Placed,
  after: Placed,
  gazetteer: Gazetteer,
  { givesRegion }: { givesRegion: boolean },
): Placement {
  const hasNew = (name: "suburb" | "city"): boolean =>
    placeKey(after[name]) !== placeKey(before[name]);
  const moved = hasNew("suburb") || hasNew("city");
  const from = gazetteer.byId(before.place_id ?? "");
  const isSamePin = after.lat === before.lat && after.lng === before.lng;
  const ownPin = before.location_approximate && isSamePin ? null : pinOf(after);
  const isLeftBehind = moved && isSamePin;

  const resolveIn = (region: string | null): Resolution =>
    resolveAddress({ ...after, region, pin: isLeftBehind ? null : ownPin }, gazetteer);
  const mayFollow = moved && after.region === before.region && after.region === from?.region;
  // An edit that repeats the old region means it, if the new address cannot do without one.
  const isNeeded = (): boolean => !after.city || resolveIn(null).status === "ambiguous";
  const region = mayFollow && !(givesRegion && isNeeded()) ? null : after.region;
  const resolution = resolveIn(region);
  const place = placeOf(resolution);

  const isCredible = (pin: Point): boolean => {
    if (isSamePin && !moved && place === from) return true;
    if (!isInNewZealand(pin) || resolution.status === "overseas") return false;
    if (!place) return !(isLeftBehind && from && hasNew("city"));
    if (isLeftBehind && from && !survivesMove(pin, from, place, gazetteer)) return false;
    return isWithinReach(pin, place, gazetteer);
  };
  return {
    place_id: place?.id ?? null,
    city: after.city || (place && cityOf(place)) || "",
    region: region ?? place?.region ?? null,
    ...pinFields(
      ownPin && isCredible(ownPin) ? ownPin : null,
      place ? approximatePin(place, gazetteer) : null,
    ),
  };
}

/**
 * Nothing records who chose a stored region. It was the server if it came with the listing's place
 * or approximate pin, and it is wrong anyway if the exact pin is deep in another region.
 */
function mayCorrectRegion(listing: Placed, place: Place, gazetteer: Gazetteer): boolean {
  const stored = gazetteer.byId(listing.place_id ?? "");
  if (stored) return stored.kind !== "region" && stored.region === listing.region;
  const pin = pinOf(listing);
  const region = gazetteer.byId(slug(listing.region ?? ""));
  if (!pin || region?.kind !== "region" || region.name !== listing.region) return false;
  const touchesRegion = (km: number): boolean =>
    !!nearest(pin, gazetteer.settlementsIn(region), km);
  if (listing.location_approximate) return touchesRegion(SAME_PIN_KM);
  return isSettlement(place) && isWithinReach(pin, place, gazetteer) && !touchesRegion(BORDER_KM);
}

/**
 * Places a stored listing again, after an upgrade or an import of places. Only its place, a missing
 * or wrongly suggested region, and an approximate pin can change. Returns its argument if none does.
 */
export function placeAgain<Stored extends Placed>(listing: Stored, gazetteer: Gazetteer): Stored {
  const pin = pinOf(listing);
  const exactPin = listing.location_approximate ? null : pin;
  const { suburb, city, postcode, place_id } = listing;
  const resolveIn = (region: string | null): Resolution =>
    resolveAddress({ suburb, city, region, postcode, place_id, pin: exactPin }, gazetteer);

  let { region } = listing;
  let resolution = resolveIn(region);
  const isConfirmed =
    resolution.status === "found" && resolution.isSuburb && resolution.place.region === region;
  if (region && !isConfirmed) {
    const bare = resolveIn(null);
    const other = placeOf(bare);
    if (other && other.region !== region && mayCorrectRegion(listing, other, gazetteer)) {
      [resolution, region] = [bare, null];
    }
  }

  const place = placeOf(resolution);
  const middle = place ? approximatePin(place, gazetteer) : null;
  const isPinRight =
    pin &&
    place &&
    (middle
      ? distanceKm(pin, middle) <= SAME_PIN_KM
      : region && isWithinReach(pin, place, gazetteer));
  const placement: Placement = {
    place_id: place?.id ?? null,
    city,
    region: region ?? place?.region ?? null,
    ...pinFields(exactPin, isPinRight ? pin : middle),
  };
  const isSame = PLACEMENT.every((name) => placement[name] === listing[name]);
  return isSame ? listing : { ...listing, ...placement };
}
