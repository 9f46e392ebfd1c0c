import { type IndexName, TABLE } from "#domain/deployment/table.ts";
import { type Item, type Key, type Query, queryItems } from "./dynamo.ts";

/**
 * A list of items by time, kept in an index of keys that their kind has no other use for. It costs
 * no item of its own, and `verandah migrate` fills it for what an earlier release stored.
 */
export class Timeline {
  readonly #index: IndexName;
  readonly #partition: string;

  constructor(name: string, index: IndexName) {
    this.#index = index;
    this.#partition = `TIMELINE#${name}`;
  }

  /** `note` is read back without reading the item. */
  key(at: string | null, id: string, note = ""): Key | null {
    return at === null ? null : { pk: this.#partition, sk: `${at}#${id}#${note}` };
  }

  /** Newest first. */
  get query(): Query {
    return { index: this.#index, partition: this.#partition, descending: true };
  }

  entryOf(item: Item): { at: string; id: string; note: string; position: string } {
    const position = String(item[TABLE.indexes[this.#index].sortKey]);
    const [at = "", id = "", ...note] = position.split("#");
    return { at, id, note: note.join("#"), position };
  }

  async *since(time: string): AsyncGenerator<ReturnType<Timeline["entryOf"]>> {
    for await (const item of queryItems({ ...this.query, sortKey: { above: time } }))
      yield this.entryOf(item);
  }
}
