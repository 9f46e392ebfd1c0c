import { fold } from "#domain/text/fold.ts";
import { groupBy, isSettlement, type Place, type PlaceKind, placeKey } from "./place.ts";

/** Which a bare name most likely means. A hamlet gives way to a council or district of its name. */
function rank({ kind, size, id }: Place): number {
  // "Auckland" means all of its region, but "Wellington" does not mean Masterton.
  if (kind === "island" || kind === "region") return id === "wellington" ? 2 : 0;
  if (kind === "town" && size > 1) return 1;
  return { council: 3, district: 4, town: 5, suburb: 5 }[kind];
}

/** A last word that says which of several namesakes is meant, as in "Taupō District". */
const KINDS_BY_LAST_WORD = new Map<string, PlaceKind[]>([
  ["region", ["region"]],
  ["district", ["council", "district"]],
  ["council", ["council"]],
  ["city", ["town", "council", "district"]],
]);

function indexBy(places: Place[], namesOf: (place: Place) => string[]): Map<string, Place[]> {
  const entries = places.flatMap((place) =>
    [...new Set(namesOf(place).map(placeKey))].map((key) => ({ key, place })),
  );
  const groups = groupBy(entries, ({ key }) => key);
  return new Map([...groups].map(([key, group]) => [key, group.map(({ place }) => place)]));
}

/** Every known place, by id and by name. To find an address's place, see `resolveAddress`. */
export class Gazetteer {
  /** The likeliest and largest first. */
  readonly places: Place[];
  /** Every place's own name as `fold` gives it, for finding one that is misspelt. */
  readonly foldedNames: string[];
  readonly #byId: Map<string, Place>;
  readonly #byName: Map<string, Place[]>;
  readonly #byNeighbourhood: Map<string, Place[]>;
  readonly #settlements = new Map<string, Place[]>();

  constructor(places: Place[]) {
    this.places = [...places].sort((a, b) => rank(a) - rank(b) || b.size - a.size);
    this.foldedNames = [...new Set(places.map(({ name }) => fold(name)))];
    this.#byId = new Map(places.map((place) => [place.id, place]));
    this.#byNeighbourhood = indexBy(this.places, ({ neighbourhoods }) => neighbourhoods);
    this.#byName = indexBy(this.places, ({ name }) => [name]);
    // A place's own name comes first, so Ahuriri is the suburb before it is Napier.
    for (const [key, others] of indexBy(this.places, ({ otherNames }) => otherNames)) {
      const own = this.#byName.get(key) ?? [];
      // But Coromandel is the peninsula before it is the small town on it.
      const holders = others.filter(
        ({ kind, id }) => kind === "district" && own[0]?.within.includes(id),
      );
      this.#byName.set(key, [...new Set([...holders, ...own, ...others])]);
    }
  }

  byId(id: string): Place | undefined {
    return this.#byId.get(id);
  }

  /** All the places of this name, however it is typed, the likeliest first. */
  named(name: string): Place[] {
    const namesakes = this.#byName.get(placeKey(name)) ?? [];
    if (namesakes.length < 2) return namesakes;
    const kinds = KINDS_BY_LAST_WORD.get(fold(name).split(" ").at(-1) ?? "");
    const ofKind = namesakes.filter(({ kind, name: own }) =>
      // Manukau City is not the suburb of Manukau.
      kinds ? kinds.includes(kind) : kind !== "district" || !own.endsWith(" City"),
    );
    return ofKind.length > 0 ? ofKind : namesakes;
  }

  withNeighbourhood(name: string): Place[] {
    return this.#byNeighbourhood.get(placeKey(name)) ?? [];
  }

  /** A place is within itself. An unknown id is within nothing else. */
  isWithin(id: string, holderId: string): boolean {
    return id === holderId || (this.byId(id)?.within.includes(holderId) ?? false);
  }

  /** The towns and suburbs that a place holds. */
  settlementsIn({ id }: Place): Place[] {
    let held = this.#settlements.get(id);
    if (!held) {
      held = this.places.filter((place) => isSettlement(place) && place.within.includes(id));
      this.#settlements.set(id, held);
    }
    return held;
  }

  /** A name that tells it from its namesakes: "Richmond, Tasman" or "Richmond, Christchurch". */
  label(place: Place): string {
    const { kind, name, city, region } = place;
    if (kind === "region") return this.named(name)[0] === place ? name : `${name} Region`;
    if (!isSettlement(place) || name === region) return name;
    const holder = kind === "suburb" ? city : region;
    const isShared = this.named(name).some(
      (other) => other !== place && other.kind === "town" && other.region === holder,
    );
    const council = place.within.map((id) => this.byId(id)).find((it) => it?.kind === "council");
    return `${name}, ${isShared ? council?.name : holder}`;
  }
}
