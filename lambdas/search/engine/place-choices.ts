import type { Place } from "#domain/places/place.ts";
import { placesMatching } from "#domain/places/suggest.ts";
import type { PlaceChoice } from "#domain/routes/search.ts";
import type { Catalogue } from "./catalogue.ts";
import { countByPlace } from "./place-index.ts";
import { suggestPlaces } from "./places.ts";

const CHOICES = 8;

/** Suburbs and cities that sellers name and the gazetteer lacks. Only their text can find them. */
function unlistedPlaces(catalogue: Catalogue, text: string, showDemoData?: boolean): PlaceChoice[] {
  return suggestPlaces(catalogue, text, { showDemoData })
    .filter(({ name, kind }) => kind !== "region" && catalogue.gazetteer.named(name).length === 0)
    .map(({ name, kind, within, count, filters }) => ({
      id: null,
      name,
      label: within ? `${name}, ${within}` : name,
      kind: kind === "city" ? "town" : "suburb",
      within: [],
      count,
      filters,
    }));
}

/**
 * The places that a buyer may be typing, or with no text the largest. A place with no homes is
 * offered only for its whole name, since its results then lead to the nearest homes.
 */
export function placeChoices(
  catalogue: Catalogue,
  text: string,
  showDemoData?: boolean,
): PlaceChoice[] {
  const { gazetteer } = catalogue;
  const counts = countByPlace(catalogue.select({ showDemoData }), gazetteer);
  const countOf = ({ id }: Place): number => counts.get(id) ?? 0;
  const isTyped = text.trim() !== "";
  const candidates = isTyped
    ? placesMatching(gazetteer, text)
    : gazetteer.places
        .filter(({ kind }) => kind === "region" || kind === "town")
        .sort((a, b) => countOf(b) - countOf(a));
  const withHomes = candidates.filter((place) => countOf(place) > 0);
  const empty = gazetteer.named(text).filter((place) => countOf(place) === 0);

  // Auckland is a region, a council and a town, and one entry is enough where they find the same.
  const repeats = (place: Place, earlier: Place): boolean =>
    countOf(place) === countOf(earlier) &&
    gazetteer.named(place.name.replace(/ (City|District)$/, "")).includes(earlier) &&
    (gazetteer.isWithin(place.id, earlier.id) || gazetteer.isWithin(earlier.id, place.id));
  const choicesOf = (places: Place[]): PlaceChoice[] =>
    places
      .slice(0, 3 * CHOICES)
      .filter((place, i, all) => !all.slice(0, i).some((earlier) => repeats(place, earlier)))
      .map((place) => {
        const { id, name, kind, within } = place;
        const label = gazetteer.label(place);
        return { id, name, label, kind, within, count: countOf(place), filters: { place: [id] } };
      });

  return [
    ...choicesOf(withHomes),
    ...(isTyped ? unlistedPlaces(catalogue, text, showDemoData) : []),
    ...choicesOf(empty),
  ].slice(0, CHOICES);
}
