import { placeKey } from "./place.ts";
import type { Region } from "./regions.ts";

/** Areas that addresses name and that have no agreed border, by the regions they reach. Model-written. */
const BY_REGION: Partial<Record<Region, string>> = {
  Northland: "Hokianga, Doubtless Bay, Bream Bay, Tutukākā Coast, Kauri Coast, Mid North",
  Auckland: "Counties, Counties Manukau, East Coast Bays, Pōhutukawa Coast",
  Waikato: "King Country, Central Plateau, Central North Island, Thames Valley, North Waikato",
  "Bay of Plenty": "Eastern Bay of Plenty, Eastern BOP, Central North Island",
  Gisborne: "East Coast, Poverty Bay",
  "Hawke's Bay": "East Coast",
  "Manawatū-Whanganui": "King Country, Central Plateau, Central North Island",
  Marlborough: "Marlborough Sounds, The Sounds",
  Otago: "Catlins, The Catlins, Maniototo, Lakes District, Wakatipu, Upper Clutha, Taieri",
  Southland: "Fiordland, Catlins, The Catlins",
};

const AREAS = Object.entries(BY_REGION).flatMap(([region, names]) =>
  names.split(", ").map((name) => ({ region, key: placeKey(name) })),
);

export function regionsOfLooseArea(name: string): string[] {
  const wanted = placeKey(name);
  return AREAS.filter(({ key }) => key === wanted).map(({ region }) => region);
}
