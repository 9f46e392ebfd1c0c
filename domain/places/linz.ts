import { z } from "zod";
import { builtInSettlements } from "./built-in.ts";
import { type Council, councilNamed } from "./councils.ts";
import { average, distanceKm, nearest, type Point } from "./distance.ts";
import { Gazetteer } from "./gazetteer.ts";
import { buildHierarchy, otherNamesOf, type Settlement, settlementId } from "./hierarchy.ts";
import { groupBy, placeKey, slug } from "./place.ts";

/** A row of LINZ's NZ Suburbs and Localities. */
export const linzPlaceSchema = z.object({
  name: z.string(),
  /** LINZ's own word, such as "Suburb", "Locality" or "Island". */
  type: z.string(),
  /** The town or city that it belongs to, or "". */
  major_name: z.string(),
  /** As LINZ writes them. A row with none that `councilNamed` knows is left out. */
  councils: z.array(z.string()),
  /** Its additional names, one each. They may include its own name and its town's. */
  aliases: z.array(z.string()),
  lat: z.number(),
  lng: z.number(),
});
export type LinzPlace = z.infer<typeof linzPlaceSchema>;

/** The middle of a large locality can be this far from its houses. */
const SAME_PLACE_KM = { inCouncil: 40, acrossBoundary: 12 };
const OWN_TOWN_KM = 120;
const NEXT_DOOR_KM = 3;

/** "Riverton/Aparima" also goes by each of its halves. */
function namesIn(name: string): string[] {
  return [...new Set([name, ...name.split("/").map((half) => half.trim())])];
}

function councilsOf(row: LinzPlace): Council[] {
  return row.councils.flatMap((name) => councilNamed(name) ?? []);
}

/** The built-in settlements, growing by LINZ's. */
class Merger {
  readonly settlements = builtInSettlements();
  readonly #builtInByCouncil = groupBy(this.settlements, ({ council }) => council.id);
  readonly #ids = new Set(this.settlements.map(({ id }) => id));
  readonly #byName = new Map<string, Settlement[]>();
  /** Those that a row has stood for. A second row of that name is another place. */
  readonly #taken = new Set<Settlement>();

  constructor() {
    for (const settlement of this.settlements) this.#index(settlement);
  }

  #index(settlement: Settlement): void {
    for (const key of [settlement.name, ...settlement.otherNames].map(placeKey)) {
      this.#byName.set(key, [...(this.#byName.get(key) ?? []), settlement]);
    }
  }

  #namesakes(name: string): Settlement[] {
    return namesIn(name).flatMap((each) => this.#byName.get(placeKey(each)) ?? []);
  }

  /** The same place, if it is known already. Its own name counts before another's other name. */
  #match(row: LinzPlace): Settlement | undefined {
    const councils = councilsOf(row);
    const close = this.#namesakes(row.name).filter((known) => {
      const km = SAME_PLACE_KM[councils.includes(known.council) ? "inCouncil" : "acrossBoundary"];
      return !this.#taken.has(known) && distanceKm(known, row) <= km;
    });
    const sameName = close.filter(({ name }) => placeKey(name) === placeKey(row.name));
    return nearest(row, sameName.length > 0 ? sameName : close, Infinity);
  }

  townOf(name: string, from: Point): Settlement | undefined {
    return nearest(from, this.#namesakes(name), OWN_TOWN_KM);
  }

  /** A known place keeps its id, region and position, which is where its people are. */
  add(row: LinzPlace, town: Settlement | null): void {
    const settlement = this.#match(row) ?? this.#create(row, town);
    if (!settlement) return;
    this.#taken.add(settlement);
    const known = new Set([settlement.name, ...settlement.otherNames].map(placeKey));
    settlement.otherNames.push(...namesIn(row.name).filter((name) => !known.has(placeKey(name))));
    settlement.neighbourhoods = row.aliases.filter(
      (alias) => placeKey(alias) !== placeKey(row.major_name),
    );
  }

  #create(row: LinzPlace, town: Settlement | null): Settlement | undefined {
    // LINZ gives no region, and may give several councils. The nearest known place settles both.
    const neighbours = councilsOf(row).flatMap(({ id }) => this.#builtInByCouncil.get(id) ?? []);
    const neighbour = nearest(row, neighbours, Infinity);
    if (!neighbour) return undefined;
    const { council, region } = neighbour;
    const plainId = settlementId(row.name, council);
    const id = this.#ids.has(plainId) ? `${plainId}.${slug(row.major_name || row.type)}` : plainId;
    if (this.#ids.has(id)) return undefined;
    const settlement: Settlement = {
      id,
      name: row.name,
      otherNames: [...namesIn(row.name).slice(1), ...otherNamesOf(id)],
      neighbourhoods: [],
      council,
      region,
      town,
      neighbour: distanceKm(row, neighbour) <= NEXT_DOOR_KM ? neighbour : undefined,
      isUrban: town !== null && row.type === "Suburb",
      size: 0,
      lat: row.lat,
      lng: row.lng,
    };
    this.settlements.push(settlement);
    this.#ids.add(id);
    this.#index(settlement);
    return settlement;
  }
}

/** The built-in places and LINZ's together. A place that is in both keeps its built-in id. */
export function gazetteerWithLinz(linzPlaces: LinzPlace[]): Gazetteer {
  const merger = new Merger();
  // Sorted, so that ids do not depend on the order of the file.
  const rows = [...linzPlaces].sort((a, b) => b.lat - a.lat || a.lng - b.lng);
  const isTown = ({ name, major_name }: LinzPlace): boolean =>
    !major_name || placeKey(major_name) === placeKey(name);
  for (const row of rows.filter(isTown)) merger.add(row, null);

  const suburbs = rows.filter((row) => !isTown(row));
  const byTown = groupBy(suburbs, ({ major_name }) => major_name);
  // A place can be one town's locality and the town of others, so those are added first.
  suburbs.sort((a, b) => Number(byTown.has(b.name)) - Number(byTown.has(a.name)));
  for (const row of suburbs) {
    const name = row.major_name;
    // Some towns, such as Marlborough Sounds, have no row of their own.
    if (!merger.townOf(name, row)) {
      const parts = byTown.get(name)?.filter((part) => distanceKm(part, row) < OWN_TOWN_KM);
      merger.add({ ...row, ...average(parts ?? [row]), name, aliases: [] }, null);
    }
    merger.add(row, merger.townOf(name, row) ?? null);
  }
  return new Gazetteer(buildHierarchy(merger.settlements));
}
