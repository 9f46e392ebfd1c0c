import { councilNamed } from "#domain/places/councils.ts";
import type { Region } from "#domain/places/regions.ts";
import type { Entry } from "./derive.ts";

// What the two sources get wrong or lack. All of it is model-written.

/** As "name, town". Each is a slip in the directory, an area, or a second name for another entry. */
const DROPPED = new Set(
  `North Shore, North Shore; Waitaki, Waitaki; Auckland West, Auckland; Manukau City, Auckland;
  Manukau Central, Auckland; Pukekohe West, Auckland; Maraetai Beach, Maraetai Beach;
  Te Atatū North, Auckland; Richmond, Nelson; Waikowhai, Waikowhai; Esplanade, Kaikōura;
  Frankton Junction, Hamilton; Pyes Pā, Pyes Pā`.split(/;\s+/),
);

/** Former cities. Their suburbs are Auckland's. */
const FORMER_CITIES = ["Manukau", "Waitākere"];

const CHANGED: Record<string, Partial<Entry>> = {
  "Manukau, Manukau": { town: "Auckland", lat: -36.993, lng: 174.88 },
  "Waitākere, Waitākere": { lat: -36.85, lng: 174.543, size: 1 },
  "Muriwai Beach, Muriwai Beach": { name: "Muriwai" },
  "Aotea, Aotea": { town: "Porirua" },
  "Windermere, Windermere": { town: "Tauranga" },
  "Swanson, Swanson": { town: "Auckland" },
};

/** By council: "name latitude longitude", then ">town" for a suburb and "@region" if it differs. */
const ADDED: Record<string, string> = {};

function added(): Entry[] {
  return Object.entries(ADDED).flatMap(([councilName, places]) =>
    places.split(/,\s+/).map((text) => {
      const council = councilNamed(councilName);
      const [, name, lat, lng, town, region] =
        /^(.+) (-[\d.]+) ([\d.]+)(?: >([^@]+?))?(?: @(.+))?$/.exec(text) ?? [];
      if (!council || !name) throw new Error(`Cannot read "${text}" under ${councilName}.`);
      return {
        name,
        town: town ?? name,
        council: council.shortName,
        region: (region as Region | undefined) ?? council.region,
        lat: Number(lat),
        lng: Number(lng),
        size: 0,
      };
    }),
  );
}

export function mend(entries: Entry[]): Entry[] {
  const kept = entries.flatMap((entry) => {
    const key = `${entry.name}, ${entry.town}`;
    // The directory has one school of Waipawa's in the Wairarapa.
    if (DROPPED.has(key) || (entry.name === "Waipawa" && entry.region === "Wellington")) return [];
    const changed = { ...entry, ...CHANGED[key] };
    if (entry.name === entry.town) return { ...changed, town: CHANGED[key]?.town ?? changed.name };
    return FORMER_CITIES.includes(entry.town) ? { ...changed, town: "Auckland" } : changed;
  });
  return [...kept, ...added()];
}
