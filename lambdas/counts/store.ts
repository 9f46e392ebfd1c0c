import { z } from "zod";
import { Counter } from "#lambdas/platform/table/counter.ts";
import {
  deleteItems,
  deleteMatching,
  getItems,
  type Key,
  keyOf,
  queryItems,
} from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";

// None of these is in a backup, because a restored table is counted afresh.
const owner = { type: "environment" } as const;

function partitionOf(sellerId: string): string {
  return `COUNTS#${sellerId}`;
}

const addressSchema = z.object({ seller_id: z.string(), name: z.string() });
export type Address = z.infer<typeof addressSchema>;

export function sheetKey({ seller_id, name }: Address, part: string): Key {
  return { pk: partitionOf(seller_id), sk: `${name}#${part}` };
}

/** A share of a scorecard's items, with a line of figures for each, by id. */
export const sheets = new Entity({
  kind: "count_sheet",
  owner,
  schema: addressSchema.extend({
    part: z.string(),
    version: z.number(),
    lines: z.record(z.string(), z.array(z.number())),
  }),
  key: (sheet) => sheetKey(sheet, sheet.part),
});

/**
 * One version of a sheet, added up in a given minute. Each column is a sum, or the ages in minutes
 * of its last day's times. It is a tuple because the names would double the size of a scorecard.
 */
const subtotalSchema = z.tuple([
  z.number().describe("version"),
  z.number().describe("minute"),
  z.array(z.union([z.number(), z.array(z.number())])).describe("columns"),
]);
export type Subtotal = z.infer<typeof subtotalSchema>;

export type Scorecard = {
  /** By each sheet's `part`. */
  subtotals: Map<string, Subtotal>;
  /** When every item was last gone over. */
  recountedAt: number | null;
};

const PART = "part_";

function scorecardKey({ seller_id, name }: Address): Key {
  return { pk: partitionOf(seller_id), sk: name };
}

/** Each subtotal is an attribute that is set in place, so writers of different sheets never clash. */
export const scorecards = new Counter({ kind: "scorecard", owner });

export async function readScorecard(address: Address): Promise<Scorecard> {
  const [item = {}] = await getItems([scorecardKey(address)], { consistent: true });
  const parts = Object.keys(item).filter((name) => name.startsWith(PART));
  return {
    subtotals: new Map(
      parts.map((name) => [name.slice(PART.length), subtotalSchema.parse(item[name])]),
    ),
    recountedAt: z.tuple([z.number()]).optional().parse(item.recounted_at)?.[0] ?? null,
  };
}

export function storeSubtotal(address: Address, part: string, subtotal: Subtotal): Promise<void> {
  return scorecards.setUnlessLater(scorecardKey(address), PART + part, subtotal);
}

export function storeRecountTime(address: Address, time: number): Promise<void> {
  return scorecards.setUnlessLater(scorecardKey(address), "recounted_at", [time]);
}

/**
 * For a seller whose items were written without being counted. It keeps the sheets, because a
 * scorecard would refuse the subtotals of one whose versions had begun again.
 */
export async function forgetRecountsOf(sellerId: string): Promise<void> {
  const query = { partition: partitionOf(sellerId), attributes: ["pk", "sk", "recounted_at"] };
  for await (const item of queryItems(query))
    if (item.recounted_at) await scorecards.unset(keyOf(item), "recounted_at");
}

/** True for only the first to ask, so that a burst of writes starts one recount. */
export function claimFirstRecount(address: Address): Promise<boolean> {
  return scorecards.addOne(scorecardKey(address), "is_claimed", { limit: 1 });
}

const noteSchema = z.object({
  id: z.string(),
  subject: z.enum(["listings", "enquiries"]),
  seller_id: z.string(),
  /** The seller itself, or one of its agents. */
  holder_id: z.string(),
  /** The items that are about to change. None where only a recount is due. */
  item_ids: z.array(z.string()),
  noted_at: z.string(),
});
export type Note = z.infer<typeof noteSchema>;

/** A partition of the table, so that the job sees every note, which an index would not promise. */
export const ALL_NOTES = { partition: partitionOf("notes") };

export function noteKey({ id, subject, seller_id, holder_id }: Note): Key {
  return { pk: ALL_NOTES.partition, sk: [seller_id, holder_id, subject, id].join("#") };
}

export const notes = new Entity({ kind: "count_note", owner, schema: noteSchema, key: noteKey });

export async function eraseCountsOf(accountId: string): Promise<void> {
  const keys: Key[] = [];
  for await (const note of notes.query(ALL_NOTES))
    if (note.seller_id === accountId || note.holder_id === accountId) keys.push(noteKey(note));
  await deleteItems(keys);
  await deleteMatching({ partition: partitionOf(accountId) });
}
