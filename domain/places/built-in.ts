import { councilNamed } from "./councils.ts";
import { distanceKm } from "./distance.ts";
import data from "./gazetteer.json" with { type: "json" };
import { Gazetteer } from "./gazetteer.ts";
import { buildHierarchy, otherNamesOf, type Settlement, settlementId } from "./hierarchy.ts";
import type { Region } from "./regions.ts";

/** `town` is empty for a town. Each town is followed by its suburbs. */
export type PlaceRow = [
  name: string,
  town: string,
  council: string,
  region: Region,
  lat: number,
  lng: number,
  schools: number,
];

/** How far the built-up area reaches from the middle of a town, or of a city with its own council. */
const URBAN_KM = { town: 4, city: 20 };

export function builtInSettlements(): Settlement[] {
  let lastTown: Settlement | null = null;
  return (data.places as PlaceRow[]).map(
    ([name, townName, councilName, region, lat, lng, size]) => {
      const council = councilNamed(councilName);
      if (!council) throw new Error(`gazetteer.json gives ${name} an unknown council.`);
      const id = settlementId(name, council);
      const town = townName ? lastTown : null;
      const urbanKm = URBAN_KM[council.isCity && council === town?.council ? "city" : "town"];
      const settlement: Settlement = {
        id,
        name,
        otherNames: otherNamesOf(id),
        neighbourhoods: [],
        council,
        region,
        town,
        isUrban: town !== null && distanceKm(town, { lat, lng }) <= urbanKm,
        size,
        lat,
        lng,
      };
      if (!town) lastTown = settlement;
      return settlement;
    },
  );
}

let builtIn: Gazetteer | undefined;

/** The places that ship with the code. They are too many for the web app, which asks the API. */
export function builtInGazetteer(): Gazetteer {
  builtIn ??= new Gazetteer(buildHierarchy(builtInSettlements()));
  return builtIn;
}
