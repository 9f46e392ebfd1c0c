import { distanceKm } from "#domain/places/distance.ts";
import { isSettlement, type Place } from "#domain/places/place.ts";
import type { Market } from "./market.ts";
import type { Wish } from "./wishes.ts";

/** A name in the sentence, with the places that it may still mean. */
export type Mention = { places: Place[]; join: Wish["join"] };

/** A town with this many schools is a city, whose name means nothing smaller. */
const CITY_SIZE = 20;

const NEARBY_KM = 30;

const isCity = (place: Place): boolean => place.kind === "town" && place.size >= CITY_SIZE;

const heldBy = (places: Place[], holders: Place[]): Place[] =>
  places.filter(({ within }) => holders.some(({ id }) => within.includes(id)));

/** The places of a name that lie in the one named after it, as in "Richmond, Tasman". */
function qualified(name: Mention, holder: Mention, next: Mention | undefined): Place[] {
  const [likeliest] = holder.places;
  if (holder.join === "or" || holder.join === "and" || !likeliest) return [];
  const inLikeliest = heldBy(name.places, [likeliest]);
  // Wellington is the city in "Hutt Valley, Wellington or Kāpiti", and the region in "Petone, Wellington".
  if (inLikeliest.length > 0 || next?.join === "or") return inLikeliest;
  const inAny = heldBy(name.places, holder.places);
  if (inAny.length > 0 || holder.join !== "none" || !isCity(likeliest)) return inAny;
  // "Rolleston Christchurch" names the nearest city, though Rolleston is outside it.
  return name.places.filter(
    (place) => isSettlement(place) && !isCity(place) && place.region === likeliest.region,
  );
}

/** Drops each name that only says where its neighbours are, and narrows them to it. */
function withoutHolders(mentions: Mention[]): Mention[] {
  const kept: Mention[] = [];
  /** A holder that came first goes on narrowing: "Auckland: Northcote or Avondale". */
  let heading: Place[] = [];
  mentions.forEach((mention, at) => {
    const last = kept.at(-1);
    if (last && qualified(last, mention, mentions[at + 1]).length > 0) {
      last.places = qualified(last, mention, mentions[at + 1]);
      for (const earlier of kept) {
        const inside = heldBy(earlier.places, mention.places);
        if (inside.length > 0) earlier.places = inside;
      }
      return;
    }
    if (last && mention.join !== "or" && mention.join !== "and") {
      const holders = mention.join === "comma" ? last.places.slice(0, 1) : last.places;
      if (heldBy(mention.places, holders).length > 0) {
        heading = holders;
        kept.pop();
      }
    }
    const inside = heldBy(mention.places, heading);
    kept.push({ ...mention, places: inside.length > 0 ? inside : mention.places });
  });
  return kept;
}

/** The likeliest place of a name, with any others of its standing that have homes for sale. */
function meantBy({ places: [likeliest, ...others] }: Mention, market: Market): Place[] {
  if (!likeliest) return [];
  // Buyers who say "Coromandel" or "Hutt" mean the whole district, and not only its town.
  const district = others.find(
    ({ id, kind, name }) =>
      kind === "district" && !name.endsWith(" City") && likeliest.within.includes(id),
  );
  if (district) return [district];
  const isRival = (place: Place): boolean =>
    isSettlement(likeliest)
      ? isSettlement(place) && !isCity(likeliest)
      : place.kind === likeliest.kind;
  const rivals = others.filter(
    (place) =>
      isRival(place) &&
      !place.within.includes(likeliest.id) &&
      !likeliest.within.includes(place.id) &&
      market.hasHomes({ place: [place.id] }),
  );
  return [likeliest, ...rivals];
}

/** The Westmere of "Grey Lynn or Westmere" is the one nearby. */
function nearOthers(places: Place[], certain: Place[]): Place[] {
  const near = places.filter((place) =>
    certain.some((other) => distanceKm(place, other) < NEARBY_KM),
  );
  return near.length > 0 && places.every(isSettlement) ? near : places;
}

/** The places that a sentence's names mean. A home may be in any of them. */
export function choosePlaces(mentions: Mention[], market: Market): Place[] {
  const meant = withoutHolders(mentions).map((mention) => meantBy(mention, market));
  const certain = meant.filter(({ length }) => length === 1).flat();
  return [...new Set(meant.flatMap((places) => nearOthers(places, certain)))];
}
