/** The one table definition: the CDK table, the local table and every query derive from it. */
export const TABLE = {
  partitionKey: "pk",
  sortKey: "sk",
  timeToLive: "ttl",
  indexes: {
    byTierRank: { partitionKey: "tier_pk", sortKey: "tier_sk", projection: "ALL" },
    byOwner: { partitionKey: "owner_pk", sortKey: "owner_sk", projection: "ALL" },
    byChange: { partitionKey: "change_pk", sortKey: "change_sk", projection: "KEYS_ONLY" },
    byQueue: { partitionKey: "queue_pk", sortKey: "queue_sk", projection: "KEYS_ONLY" },
  },
} as const;

export type IndexName = keyof typeof TABLE.indexes;

/**
 * Stamped on every item. Raise it with each migration, and with each change to how keys are derived.
 * `docs/upgrading.md` says what each version changed.
 */
export const SCHEMA_VERSION = 2;

/** The `kind` attribute of an item. `lambdas/item-kinds/kinds.ts` has each one's definition. */
export type KindName =
  | "alert_round"
  | "change_cursor"
  | "checklist"
  | "closure"
  | "conversation"
  | "conversation_report"
  | "count_note"
  | "count_sheet"
  | "counted_save"
  | "decision"
  | "diary"
  | "enquiry"
  | "favourites"
  | "feed"
  | "fingerprint"
  | "handover"
  | "home_mark"
  | "home_notes"
  | "import_layouts"
  | "invitation"
  | "letter"
  | "listing"
  | "mail"
  | "mail_ration"
  | "order"
  | "pack"
  | "profile"
  | "rate"
  | "reminder"
  | "reports"
  | "restore"
  | "saved_searches"
  | "scorecard"
  | "screening"
  | "shelf_mark"
  | "stats"
  | "taken_down_home"
  | "tally"
  | "unlisted_outcome"
  | "upload";

/** The only partitions (`NAME#…`) that a function serving visitors may write. */
export const VISITOR_PARTITIONS = [
  "STATS",
  "COUNTS",
  "INBOX",
  "CONVERSATION",
  "SHELF",
  "RATE",
  "REPORT",
  "MAIL",
] as const;
