import { z } from "zod";
import { knownHomeSchema } from "#domain/saved/home-news.ts";
import { savedSearchSchema } from "#domain/saved/searches.ts";
import { inMemberPartition, memberPartition } from "#lambdas/accounts/store.ts";
import { homeSummarySchema } from "#lambdas/mail/home-block.ts";
import { linkKey, newLinkToken } from "#lambdas/mail/links.ts";
import { owedMailKey, owedMailSchema } from "#lambdas/mail/owed.ts";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import type { Item, Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";

export const ALERTS_QUEUE = "alerts";
const SORT_KEY = "SEARCHES";

const sectionSchema = z.object({ total: z.number(), homes: z.array(homeSummarySchema) });

const digestSchema = z.object({
  listed: sectionSchema,
  reduced: sectionSchema,
  saved: sectionSchema.default({ total: 0, homes: [] }),
  search_ids: z.array(z.string()),
});
export type Digest = z.infer<typeof digestSchema>;

const watchlistSchema = z.object({
  user_id: z.string(),
  searches: z.array(savedSearchSchema),
  /** Whether the member wants news of their searches. */
  alerts_on: z.boolean(),
  /** Null unless the member wants news of their saved homes. */
  known_homes: z.array(knownHomeSchema).nullable().default(null),
  /** What the unsubscribe link turned off, so that undoing it turns on no more than that. */
  unsubscribed_from: z
    .object({ searches: z.boolean(), homes: z.boolean() })
    .nullable()
    .default(null),
  link_token: z.string(),
  /** How far the member has been brought up to date. */
  checked_at: z.string(),
  /** Where the next look starts: a little before `checked_at`, for what the index showed late. */
  look_from: z.string(),
  /** What was already told of the changes after `look_from`. */
  told: z.array(z.object({ id: z.string(), price: z.number().nullable(), at: z.string() })),
  owed_mail: owedMailSchema({ digest: digestSchema }),
});

/** A member's saved searches and the state of their alerts: one item, so one write moves both. */
export type Watchlist = z.infer<typeof watchlistSchema>;

export function watchlistKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: SORT_KEY };
}

export function watchesSearches({ alerts_on, searches }: Watchlist): boolean {
  return alerts_on && searches.length > 0;
}

export function isWatching(list: Watchlist): boolean {
  return watchesSearches(list) || list.known_homes !== null;
}

const unsentSchema = z.object({ mail_id: z.string(), due_at: z.string(), digest: z.unknown() });

function unsentToOwedMail({ unsent, ...item }: Item): Item {
  if (!unsent) return item;
  const { mail_id, due_at, digest } = unsentSchema.parse(unsent);
  return { ...item, owed_mail: [{ id: mail_id, owed_at: due_at, digest }] };
}

export const watchlists = new Entity({
  kind: "saved_searches",
  owner: { type: "member", itemsOf: (memberId) => inMemberPartition(memberId, SORT_KEY) },
  schema: watchlistSchema,
  key: ({ user_id }) => watchlistKey(user_id),
  indexKeys: (list) => ({
    byOwner: linkKey("unsubscribe", list.link_token),
    byQueue:
      owedMailKey(list) ??
      (isWatching(list) && queueKey(ALERTS_QUEUE, list.checked_at, list.user_id)),
  }),
  migrations: { 2: unsentToOwedMail },
  retired: { unsent: null },
});

export function startingNow(): Pick<Watchlist, "checked_at" | "look_from" | "told" | "owed_mail"> {
  const now = new Date().toISOString();
  return { checked_at: now, look_from: now, told: [], owed_mail: [] };
}

/** After a pause, alerts start afresh, with no backlog. */
export function restarted(list: Watchlist): Watchlist {
  if (!isWatching(list)) return { ...list, ...startingNow() };
  return watchesSearches(list) ? list : { ...list, look_from: new Date().toISOString(), told: [] };
}

export function editWatchlist(
  memberId: string,
  change: (list: Watchlist) => Watchlist | Promise<Watchlist>,
): Promise<Watchlist> {
  return watchlists.update(watchlistKey(memberId), (list) =>
    change(
      list
        ? restarted(list)
        : {
            user_id: memberId,
            searches: [],
            alerts_on: true,
            known_homes: null,
            unsubscribed_from: null,
            link_token: newLinkToken(),
            ...startingNow(),
          },
    ),
  );
}
