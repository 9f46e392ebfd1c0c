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

/** Stamped on every item, so that a later format can tell which migration an item needs. */
export const SCHEMA_VERSION = 1;

/** The only partitions (`NAME#…`) that a function serving visitors may write. */
export const VISITOR_PARTITIONS = ["STATS", "INBOX", "RATE", "REPORT", "MAIL"] as const;
