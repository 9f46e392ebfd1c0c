import type { KindName } from "#domain/deployment/table.ts";
import type { Item, Query } from "./dynamo.ts";

/** Whose a kind of item is. A member's data download, account closure and backups follow from it. */
export type Owner =
  /** In the member's download and in backups. Erased when their account closes. */
  | { type: "member"; itemsOf: (memberId: string) => Query }
  /** In backups. Erased with the listing when its seller's account closes. */
  | { type: "listing"; itemsOf: (listingId: string) => Query }
  /** In backups. No closure reaches it, so it must not keep anyone's personal data. */
  | { type: "site" }
  /** It describes the running of one environment, so it is in no backup. */
  | { type: "environment" };

/** What code that works on the whole table needs to know about one kind of item. */
export type ItemKind<Name extends KindName = KindName> = {
  readonly kind: Name;
  readonly owner: Owner;
  /** The item as this release would store it. Throws where it cannot be read. */
  upgraded(item: Item): Item;
  /** Stores the upgraded item. False where it has gone, or has been upgraded since it was read. */
  migrate(item: Item): Promise<boolean>;
};
