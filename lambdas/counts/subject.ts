import type { Note } from "./store.ts";

/** Whose counts: all of a seller's where the two are the same, or else one agent's share of them. */
export type Holding = Pick<Note, "seller_id" | "holder_id">;

/** All that counts about one listing or enquiry. */
export type Entry<Column extends string = string> = {
  id: string;
  seller_id: string;
  agent_ids?: string[];
  figures: Record<Column, number>;
};

/** A kind of item that is counted. */
export type Subject<Column extends string = string> = {
  name: Note["subject"];
  /** A `sum` adds its figures up. A `lastDay` holds times, and counts those of the last 24 hours. */
  columns: Record<Column, "sum" | "lastDay">;
  /** Those that exist, read consistently. */
  read(sellerId: string, ids: string[]): Promise<Entry<Column>[]>;
  /** The ids of the items that may be in this holding. */
  idsIn(holding: Holding): Promise<string[]>;
};

export function holdingsOf({ seller_id, agent_ids = [] }: Entry): Holding[] {
  return [seller_id, ...agent_ids].map((holder_id) => ({ seller_id, holder_id }));
}
