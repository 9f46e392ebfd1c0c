import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { type Place, placeKey } from "#domain/places/place.ts";

/** Names that buyers give to several regions, or several councils, together. Model-written. */
const IDS: Record<string, string> = {
  "Upper North Island": "auckland northland waikato bay-of-plenty",
  "Lower North Island": "wellington manawatu-whanganui",
  "Top of the South": "tasman nelson marlborough",
  "Upper South Island": "tasman nelson marlborough",
  "Lower South Island": "otago southland",
  "Greater Christchurch": "christchurch-city selwyn-district waimakariri-district",
  "Eastern Bay of Plenty": "whakatane-district opotiki-district kawerau-district",
  // The council of this name surrounds Palmerston North, but does not hold it.
  Manawatū: "manawatu-district palmerston-north-city",
};

export const AREA_NAMES = Object.keys(IDS);

const BY_KEY = new Map(Object.entries(IDS).map(([name, ids]) => [placeKey(name), ids.split(" ")]));

export function placesOfArea(name: string, gazetteer: Gazetteer): Place[] {
  // "Manawatū District" has the same key, and is that council alone.
  const ids = / (district|council)$/i.test(name) ? undefined : BY_KEY.get(placeKey(name));
  return ids?.flatMap((id) => gazetteer.byId(id) ?? []) ?? [];
}
