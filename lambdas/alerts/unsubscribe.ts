import type { Handler } from "#lambdas/api/handler.ts";
import { linkNotValid, requireLinked } from "#lambdas/mail/links.ts";
import { restarted, type Watchlist, watchlistKey, watchlists } from "./store.ts";

async function switchAlerts(token: string, alerts_on: boolean): Promise<Watchlist> {
  const { user_id } = await requireLinked(watchlists, "unsubscribe", token);
  return watchlists.update(watchlistKey(user_id), (list) => {
    if (!list) throw linkNotValid();
    return list.alerts_on === alerts_on ? list : { ...restarted(list), alerts_on };
  });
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
