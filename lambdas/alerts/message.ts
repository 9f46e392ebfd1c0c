import { filtersInForce } from "#domain/search/stored-filters.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { addressOfMember } from "#lambdas/accounts/store.ts";
import { type Block, compose } from "#lambdas/mail/compose.ts";
import { homeBlock } from "#lambdas/mail/home-block.ts";
import { Mailer } from "#lambdas/mail/mailer.ts";
import type { Message } from "#lambdas/mail/store.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { type Digest, isWatching, type Watchlist, watchlists } from "./store.ts";

function counted(count: number, noun: string): string[] {
  return count === 0 ? [] : [`${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`];
}

function section(title: string, { total, homes }: Digest["listed"], site: string): Block[] {
  if (total === 0) return [];
  const more = total - homes.length;
  return [
    { subheading: title },
    ...homes.map((home) => homeBlock(home, site)),
    ...(more > 0 ? [{ text: `And ${formatNumber(more)} more, in your searches below.` }] : []),
  ];
}

function alertMessage(list: Watchlist, digest: Digest, to: string, site: string): Message {
  const { listed, reduced, search_ids } = digest;
  const searches = list.searches.filter(
    ({ id, filters }) => search_ids.includes(id) && filtersInForce(filters),
  );
  const counts = [...counted(listed.total, "new home"), ...counted(reduced.total, "price drop")];
  const source = searches.length === 1 ? `“${searches[0]?.name}”` : "your saved searches";
  const subject = `${counts.join(" and ")} for ${source}`;
  const unsubscribe = `${site}/api/unsubscribe/${list.link_token}`;
  return {
    to,
    subject,
    headers: {
      "List-Unsubscribe": `<${unsubscribe}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
    ...compose([
      { heading: subject },
      ...section("New to the market", listed, site),
      ...section("Price drops", reduced, site),
      ...searches.map(({ name, filters }) => ({
        link: `See all for “${name}”`,
        url: `${site}/?${toSearchParams({ ...filtersInForce(filters), sort: "newest" })}`,
      })),
      { button: "Manage your saved searches", url: `${site}/dashboard/searches` },
      { small: "You get this email because you saved a search. It comes only when there is news." },
      { link: "Unsubscribe", url: unsubscribe },
    ]),
  };
}

export const alertMailer = new Mailer(watchlists, async (list, { digest }) => {
  const to = isWatching(list) ? await addressOfMember(list.user_id) : null;
  return to === null ? null : alertMessage(list, digest, to, await siteUrl());
});
