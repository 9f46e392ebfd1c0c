import { type Entry, type Revision, searchableText, toEntry } from "./entry.ts";
import { compareStanding } from "./order.ts";
import { type Arrays, COLUMNS, type ColumnName, type Segment } from "./segment.ts";
import { WordIndexBuilder } from "./word-index-builder.ts";

/** Gathers listings, in any order, without keeping their text. It can build again after more. */
export class SegmentBuilder {
  readonly #words = new WordIndexBuilder();
  readonly #rows = new Map<string, { entry: Entry; words: Uint32Array }>();

  get size(): number {
    return this.#rows.size;
  }

  /** Replaces whatever was held under that id. */
  set({ id, changed_at, listing }: Revision): void {
    if (!listing) {
      this.#rows.delete(id);
      return;
    }
    const words = this.#words.encode(searchableText(listing));
    this.#rows.set(id, { entry: toEntry(id, changed_at, listing), words });
  }

  build(): Segment {
    const rows = [...this.#rows.values()].sort((a, b) => compareStanding(a.entry, b.entry));
    const entries = rows.map(({ entry }) => entry);

    const placeNumbers = new Map<string, number>();
    const places: Segment["places"] = [];
    const placeNumber = ({ place }: Entry): number => {
      const key = JSON.stringify(place);
      const number = placeNumbers.get(key) ?? places.push(place) - 1;
      placeNumbers.set(key, number);
      return number;
    };

    const columns = (Object.keys(COLUMNS) as ColumnName[]).map((name) => {
      const values = entries.map(name === "place" ? placeNumber : (entry) => entry[name]);
      return [name, new COLUMNS[name](values)];
    });
    return {
      ...(Object.fromEntries(columns) as Pick<Arrays, ColumnName>),
      ...this.#words.build(rows.map(({ words }) => words)),
      ids: entries.map(({ id }) => id),
      places,
      openHomes: new Float64Array(
        entries.flatMap(({ openHomes }, row) => openHomes.flatMap((times) => [row, ...times])),
      ),
    };
  }
}

export function buildSegment(revisions: Iterable<Revision>): Segment {
  const builder = new SegmentBuilder();
  for (const revision of revisions) builder.set(revision);
  return builder.build();
}
