import { randomUUID } from "node:crypto";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import { LIMITS } from "#domain/limits.ts";
import {
  CLOSING_EVENT_ID,
  comingEvents,
  eventWhen,
  type ListingEvent,
} from "#domain/listings/events.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { listedAt } from "#domain/listings/views.ts";
import { currentPrice, isLowestSince, priceAt } from "#domain/prices/history.ts";
import { priceLabel } from "#domain/prices/price.ts";
import { filtersInForce } from "#domain/search/stored-filters.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { isoAfter } from "#domain/time/duration.ts";
import { licenceWords } from "#domain/trust/check-words.ts";
import { type HomeSummary, summaryOf } from "#lambdas/mail/home-block.ts";
import { owe } from "#lambdas/mail/owed.ts";
import { LATE_CHANGE_MS } from "#lambdas/search/changes.ts";
import type { FreshListing, FreshMatcher } from "#lambdas/search/fresh-listings.ts";
import type { SavedHomeNews } from "./saved-homes.ts";
import type { Digest, Watchlist } from "./store.ts";

/** Keeps the item small. Past it, the next look does without its overlap. */
const MOST_REMEMBERED = 500;

const EVENTS_SHOWN = 4;

function later(a: string, b: string): string {
  return a > b ? a : b;
}

function lastEventAt({ listed_at, price_history }: Listing): string {
  return later(listed_at ?? "", price_history.at(-1)?.at ?? "");
}

/** Each home once, however many searches match it. */
function findMatches(
  list: Watchlist,
  match: FreshMatcher,
): { matches: FreshListing[]; searchIds: string[] } {
  const toldPrices = new Map(list.told.map(({ id, price }) => [id, price]));
  const matches = new Map<string, FreshListing>();
  const searchIds = new Set<string>();
  for (const { id, filters: stored, created_at } of list.alerts_on ? list.searches : []) {
    const filters = filtersInForce(stored);
    if (!filters) continue;
    const from = later(list.look_from, created_at);
    for (const { listing, reducedFrom } of match({ ...filters, showDemoData: false }, from)) {
      const toldPrice = toldPrices.get(listing.id);
      const was = toldPrice ?? reducedFrom ?? priceAt(listing, list.checked_at);
      // A price that goes up and comes back down is no drop.
      const isDrop =
        was !== null && was > (currentPrice(listing) ?? was) && isLowestSince(listing, created_at);
      const isNew = reducedFrom === null && toldPrice === undefined;
      if (!isDrop && !isNew) continue;
      matches.set(listing.id, { listing, reducedFrom: isDrop ? was : null });
      searchIds.add(id);
    }
  }
  return { matches: [...matches.values()], searchIds: [...searchIds] };
}

/** The next open home, then the closing date. */
function nextEvents(listing: Listing): ListingEvent[] {
  return comingEvents(listing).filter(({ id }, place) => place === 0 || id === CLOSING_EVENT_ID);
}

function eventLine(event: ListingEvent): string {
  return `${event.name}: ${eventWhen(event)}`;
}

function summarise(
  { listing, reducedFrom }: FreshListing,
  events = nextEvents(listing).map(eventLine),
): HomeSummary {
  const was = reducedFrom === null ? "" : ` (was ${formatDollars(reducedFrom)})`;
  const { beds, baths, agency } = listing;
  const rooms = [beds && `${beds} bed`, baths && `${baths} bath`];
  // The law asks this of an agent's advertising, wherever it appears.
  const licence = agency ? [agency.company, licenceWords(Boolean(agency.checked_at))] : [];
  const joined = (parts: unknown[]): string => parts.filter(Boolean).join(" · ");
  const price = listing.status === "sold" ? "Sold" : priceLabel(listing) + was;
  return summaryOf(listing, price, joined(rooms), ...events, joined(licence));
}

/** Gives only the events that are new. The closing date is last, and is never the one left out. */
function summariseNews(news: SavedHomeNews): HomeSummary {
  const lines = news.events.map(eventLine);
  const more = lines.length - EVENTS_SHOWN + 1;
  if (more > 1) lines.splice(EVENTS_SHOWN - 2, more, `And ${more} more open homes`);
  return summarise(news, lines);
}

function toTold({ listing }: FreshListing): Watchlist["told"][number] {
  return { id: listing.id, price: currentPrice(listing), at: lastEventAt(listing) };
}

/** As search orders them: by tier, then newest. */
function toSection(matches: FreshListing[]): Digest["listed"] {
  const ordered = matches.toSorted(
    ({ listing: a }, { listing: b }) =>
      TIER_RULES[b.tier].rank - TIER_RULES[a.tier].rank || (listedAt(a) < listedAt(b) ? 1 : -1),
  );
  return {
    total: matches.length,
    homes: ordered.slice(0, LIMITS.homesPerMailSection).map((home) => summarise(home)),
  };
}

/** Brings a watchlist up to `until`, and records the digest that it is owed, if any. */
export function advance(
  list: Watchlist,
  match: FreshMatcher,
  until: string,
  news: SavedHomeNews[],
): Watchlist {
  // A saved home with news counts as told, so that a search that matches it does not repeat it.
  const toldBefore = [...list.told, ...news.map(toTold)];
  const { matches, searchIds } = findMatches({ ...list, told: toldBefore }, match);
  const look_from = later(list.look_from, isoAfter(-LATE_CHANGE_MS, until));
  const recent = [...toldBefore, ...matches.map(toTold)].filter(({ at }) => at > look_from);
  const told = [...new Map(recent.map((home) => [home.id, home])).values()];
  const digest = {
    listed: toSection(matches.filter(({ reducedFrom }) => reducedFrom === null)),
    reduced: toSection(matches.filter(({ reducedFrom }) => reducedFrom !== null)),
    saved: {
      total: news.length,
      homes: news.slice(0, LIMITS.homesPerMailSection).map(summariseNews),
    },
    search_ids: searchIds,
  };
  return {
    ...list,
    ...(told.length <= MOST_REMEMBERED ? { look_from, told } : { look_from: until, told: [] }),
    checked_at: until,
    owed_mail:
      matches.length + news.length > 0
        ? [...list.owed_mail, { ...owe(`alert-${randomUUID()}`), digest }]
        : list.owed_mail,
  };
}
