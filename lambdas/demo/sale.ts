import { TZDate } from "@date-fns/tz";
import { addDays, addMinutes, nextDay, set } from "date-fns";
import type { ListingFields } from "#domain/listings/input.ts";
import type { SaleMethod } from "#domain/listings/options.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { NZ_TIME_ZONE } from "#domain/time/nz-time.ts";
import { type Dice, inTurn } from "./dice.ts";

type Offer = Pick<ListingFields, "price" | "price_text"> & { sale_method: SaleMethod };

const asking = (price: number): Offer => ({ sale_method: "asking_price", price, price_text: null });

// Thirteen, which shares no factor with the cycle of styles, so every style meets every offer.
const OFFERS: ((price: number) => Offer)[] = [
  asking,
  (price) => ({ sale_method: "auction", price, price_text: "Auction" }),
  asking,
  asking,
  (price) => ({ ...asking(price), price_text: `Enquiries over ${formatDollars(price)}` }),
  (price) => ({ sale_method: "deadline", price, price_text: "Deadline sale" }),
  asking,
  asking,
  (price) => ({ sale_method: "negotiation", price, price_text: "By negotiation" }),
  asking,
  (price) => ({ sale_method: "tender", price, price_text: "Tender" }),
  asking,
  () => ({ sale_method: "negotiation", price: null, price_text: null }),
];

const CLOSING_METHODS: SaleMethod[] = ["auction", "tender", "deadline"];
const THURSDAY = 4;

/** The next such weekday in New Zealand, at that hour there. */
function coming(now: Date, weekday: 0 | 4 | 6, hours: number): TZDate {
  const day = nextDay(new TZDate(now, NZ_TIME_ZONE), weekday);
  return set(day, { hours, minutes: 0, seconds: 0, milliseconds: 0 });
}

function utc(time: Date): string {
  return new Date(time.getTime()).toISOString();
}

export function saleTerms(
  position: number,
  price: number,
  now: Date,
  dice: Dice,
): Offer & Pick<ListingFields, "closes_at"> {
  const offer = inTurn(OFFERS, position)(price);
  const closes = addDays(coming(now, THURSDAY, dice.pick([12, 13, 16])), 7 * dice.whole(3, 4));
  return { ...offer, closes_at: CLOSING_METHODS.includes(offer.sale_method) ? utc(closes) : null };
}

/** The same time on each of the next three weekends. */
export function weekendOpenHomes(now: Date, dice: Dice): ListingFields["open_homes"] {
  const first = coming(now, dice.pick([0, 6] as const), dice.whole(11, 14));
  const minutes = dice.pick([30, 45]);
  return [0, 7, 14].map((days) => {
    const start = addDays(first, days);
    return { start_time: utc(start), end_time: utc(addMinutes(start, minutes)) };
  });
}
