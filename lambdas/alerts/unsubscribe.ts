import type { Handler } from "#lambdas/api/handler.ts";
import { linkNotValid, requireLinked } from "#lambdas/mail/links.ts";
import { followingHomes } from "./saved-homes.ts";
import { restarted, type Watchlist, watchlistKey, watchlists } from "./store.ts";

function unsubscribed(list: Watchlist): Watchlist {
  const unsubscribed_from = { searches: list.alerts_on, homes: list.known_homes !== null };
  if (!unsubscribed_from.searches && !unsubscribed_from.homes) return list;
  return { ...list, alerts_on: false, known_homes: null, unsubscribed_from };
}

async function resubscribed(list: Watchlist): Promise<Watchlist> {
  if (list.alerts_on || list.known_homes) return list;
  const { searches, homes } = list.unsubscribed_from ?? { searches: true, homes: false };
  const next = { ...restarted(list), alerts_on: searches, unsubscribed_from: null };
  return homes ? followingHomes(next) : next;
}

async function switchAlerts(token: string, alerts_on: boolean): Promise<{ alerts_on: boolean }> {
  const { user_id } = await requireLinked(watchlists, "unsubscribe", token);
  await watchlists.update(watchlistKey(user_id), (list) => {
    if (!list) throw linkNotValid();
    return alerts_on ? resubscribed(list) : unsubscribed(list);
  });
  return { alerts_on };
}

/** Mail scanners follow links, so this only leads to the page, which then posts. */
export const openUnsubscribePage: Handler<"GET /api/unsubscribe/{token}"> = async ({ params }) => ({
  body: "",
  headers: { location: `/unsubscribe/${params.token.replace(/\W/g, "-")}` },
});

export const unsubscribe: Handler<"POST /api/unsubscribe/{token}"> = ({ params }) =>
  switchAlerts(params.token, false);

export const resubscribe: Handler<"DELETE /api/unsubscribe/{token}"> = ({ params }) =>
  switchAlerts(params.token, true);
