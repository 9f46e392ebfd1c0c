import { z } from "zod";
import type { PageQuery } from "#domain/input/paging.ts";
import { pacedBatches } from "#lambdas/platform/jobs/pace.ts";
import { deleteItems, type Key, putItems } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { type Positioned, positionAfter } from "#lambdas/platform/table/owner-index.ts";

// An agency's listings and enquiries are indexed under the agency. A shelf lists one agent's share
// of them, or what buyers may see, so that a page costs the same in an agency of any size. A mark
// is made before the write that calls for it, and counts only while its item agrees.

const markSchema = z.object({
  agency_id: z.string(),
  /** An agent, or the agency itself. */
  holder_id: z.string(),
  name: z.enum(["on_market", "sold", "unlisted", "enquiries"]),
  /** The listing's or the enquiry's. */
  id: z.string(),
  created_at: z.string(),
});
export type ShelfMark = z.infer<typeof markSchema>;
export type Shelf = Omit<ShelfMark, "id" | "created_at">;

function partitionOf(agencyId: string): string {
  return `SHELF#${agencyId}`;
}

function prefixOf({ holder_id, name }: Shelf): string {
  return `${holder_id}#${name}#`;
}

function markKey(mark: ShelfMark): Key {
  return { pk: partitionOf(mark.agency_id), sk: `${prefixOf(mark)}${mark.created_at}#${mark.id}` };
}

export const shelfMarks = new Entity({
  kind: "shelf_mark",
  owner: { type: "member", itemsOf: (agencyId) => ({ partition: partitionOf(agencyId) }) },
  schema: markSchema,
  key: markKey,
});

function without(marks: ShelfMark[], others: ShelfMark[]): ShelfMark[] {
  return marks.filter((mark) => !others.some((other) => markKey(other).sk === markKey(mark).sk));
}

/** Call it before the write that takes an item from the marks `before` to those `after`. */
export function addMarks(after: ShelfMark[], before: ShelfMark[] = []): Promise<void> {
  return putItems(without(after, before).map((mark) => shelfMarks.toItem(mark)));
}

/** Call it after that write. It marks the item again, as a rival write may have wanted what went. */
export async function dropMarks(
  after: ShelfMark[],
  before: ShelfMark[],
  readAgain: () => Promise<ShelfMark[]>,
): Promise<void> {
  const dropped = without(before, after);
  if (before.length === 0 || dropped.length + without(after, before).length === 0) return;
  await deleteItems(dropped.map(markKey));
  await addMarks(await readAgain());
}

/** The ids that these shelves of one holder name. Some may have left them since. */
export async function markedIds(
  agency_id: string,
  holder_id: string,
  names: readonly Shelf["name"][],
): Promise<string[]> {
  const ids: string[] = [];
  for (const name of names) {
    const sortKey = { beginsWith: prefixOf({ agency_id, holder_id, name }) };
    for await (const { id } of shelfMarks.query({ partition: partitionOf(agency_id), sortKey }))
      ids.push(id);
  }
  return ids;
}

type Reader<Value> = {
  load: (ids: string[]) => Promise<Value[]>;
  marksOf: (value: Value) => ShelfMark[];
};

/** What is on a shelf, newest first. */
export async function* onShelf<Value>(
  shelf: Shelf,
  { limit, cursor }: PageQuery,
  { load, marksOf }: Reader<Value>,
): AsyncGenerator<Positioned<Value>> {
  const [partition, beginsWith] = [partitionOf(shelf.agency_id), prefixOf(shelf)];
  const position = positionAfter(cursor);
  const marks = shelfMarks.query({
    partition,
    sortKey: { beginsWith },
    descending: true,
    pageSize: limit + 1,
    after: position ? { pk: partition, sk: beginsWith + position } : undefined,
  });
  for await (const batch of pacedBatches(marks, { batchSize: limit + 1 })) {
    const values = await load(batch.map(({ id }) => id));
    const byMark = new Map(
      values.flatMap((value) => marksOf(value).map((mark) => [markKey(mark).sk, value] as const)),
    );
    for (const mark of batch) {
      const value = byMark.get(markKey(mark).sk);
      if (value) yield { position: `${mark.created_at}#${mark.id}`, value };
    }
  }
}
