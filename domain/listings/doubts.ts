import { isLeap, isUnlikelyPrice } from "#domain/prices/doubtful.ts";
import { advertisedPrice, priceInText, SMALLEST_HOUSE_PRICE } from "#domain/prices/price.ts";
import { formatDollars, formatNumber, parseAmount } from "#domain/text/quantities.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { formatNzDate, formatNzTime, formatNzWeekday } from "#domain/time/nz-time.ts";
import type { ListingFields } from "./input.ts";
import { isPublicStatus } from "./views.ts";

// Values that are valid but probably mistaken. The API takes them, and the form asks first.

type Checked = Omit<ListingFields, "auction" | "city" | "external_id">;
type Context = { live: Checked | null; now: string };
type Rule = (listing: Checked, context: Context) => (string | false | null)[];

const MOST_ROOMS = 15;
const LARGEST_FLOOR_SQM = 2000;
const SMALLEST_AREA_SQM = 10;
const FURTHEST_CLOSING_MS = 730 * DAY_MS;
const SMALL_HOURS = /^(12|[1-6]):\d\d\sam$/;
const DOLLARS = /\$ ?(\d[\d,.]*(?: ?(?:k|m))?)/i;

function unlikelyPrice(price: number): string {
  const meant = [1000, 1_000_000, 0.001]
    .map((scale) => Math.round(price * scale))
    .find((amount) => amount >= 10 * SMALLEST_HOUSE_PRICE && !isUnlikelyPrice(amount));
  return `The price is ${formatDollars(price)}${meant ? `, not ${formatDollars(meant)}` : ""}.`;
}

function leap(from: number | null, to: number | null): string | false {
  if (from === null || to === null || isUnlikelyPrice(from) || !isLeap(from, to)) return false;
  const percent = formatNumber(Math.round((Math.abs(to - from) / from) * 100));
  return `The price ${to < from ? "falls" : "rises"} by ${percent}%, from ${formatDollars(from)} to ${formatDollars(to)}.`;
}

/** The figure in a price text, even one too small for search to take as the price. */
function figureIn(text: string): number | null {
  const stated = priceInText(text);
  if (stated || /\breserve\b/i.test(text)) return stated?.min ?? null;
  const figure = parseAmount(DOLLARS.exec(text)?.[1] ?? "");
  return figure !== null && figure < SMALLEST_HOUSE_PRICE ? figure : null;
}

function rooms(count: number | null, noun: string): string | false {
  return count !== null && count > MOST_ROOMS && `The home has ${count} ${noun}.`;
}

function isTiny(area: number | null): boolean {
  return area !== null && area > 0 && area < SMALLEST_AREA_SQM;
}

/** In the order of the form. */
const RULES = {
  price({ price, price_text }, { live }) {
    if (price === null) return [];
    if (isUnlikelyPrice(price)) return [unlikelyPrice(price)];
    const shownBefore = live && !price_text ? advertisedPrice(live) : null;
    return [leap(shownBefore ?? live?.price ?? null, price)];
  },
  price_text({ price_text }, { live }) {
    const figure = price_text ? figureIn(price_text) : null;
    if (figure === null) return [];
    return [
      isUnlikelyPrice(figure) ? unlikelyPrice(figure) : leap(live && advertisedPrice(live), figure),
    ];
  },
  closes_at({ closes_at, status }, { now }) {
    if (!closes_at || status !== "for_sale") return [];
    const date = `The closing date, ${formatNzDate(closes_at)},`;
    return [
      closes_at < now && `${date} has passed.`,
      closes_at > isoAfter(FURTHEST_CLOSING_MS, now) && `${date} is more than two years away.`,
    ];
  },
  beds: ({ beds }) => [rooms(beds, "bedrooms")],
  baths: ({ baths }) => [rooms(baths, "bathrooms")],
  floor_sqm: ({ floor_sqm: area }) => [
    area !== null &&
      (isTiny(area) || area > LARGEST_FLOOR_SQM) &&
      `The floor area is ${formatNumber(area)} m².`,
  ],
  land_sqm: ({ land_sqm: area }) => [
    isTiny(area) && `The land area is ${area} m². For hectares, type ${area}ha.`,
  ],
  postcode: ({ postcode }) => [
    postcode &&
      !/^\d{4}$/.test(postcode) &&
      `The postcode is “${postcode}”, but a New Zealand postcode has four digits.`,
  ],
  open_homes: ({ open_homes }, { now }) =>
    open_homes.map(
      ({ start_time: start }) =>
        start > now &&
        SMALL_HOURS.test(formatNzTime(start)) &&
        `The open home on ${formatNzWeekday(start)} starts at ${formatNzTime(start)}.`,
    ),
} satisfies Partial<Record<keyof Checked, Rule>>;

export type Doubt = { field: keyof typeof RULES; question: string };

function findAll(listing: Checked, context: Context): Doubt[] {
  return (Object.keys(RULES) as Doubt["field"][]).flatMap((field) =>
    RULES[field](listing, context).flatMap((question) => (question ? { field, question } : [])),
  );
}

/**
 * What to ask before saving `listing` over `saved`. Nothing is asked of a listing that buyers will
 * not see, or of a value that they can see already.
 */
export function findDoubts(listing: Checked, saved: Checked | null, now: string): Doubt[] {
  if (!isPublicStatus(listing.status)) return [];
  const live = saved && isPublicStatus(saved.status) ? saved : null;
  const accepted = live ? findAll(live, { live: null, now }).map(({ question }) => question) : [];
  const doubts = findAll(listing, { live, now });
  return doubts.filter(
    ({ question }, index) =>
      !accepted.includes(question) &&
      doubts.findIndex((other) => other.question === question) === index,
  );
}
