import { SALE_METHODS } from "#domain/listings/options.ts";
import { cityOf } from "#domain/places/locate.ts";
import { fold } from "#domain/text/fold.ts";
import { foldAddress, joinStreet, splitAddress } from "./address.ts";
import { readPostcode } from "./cells.ts";
import type { Column, Field } from "./columns.ts";
import { type Changes, checkDraft, type Draft, type Statement } from "./record.ts";

/** A row's cells, each read by itself. */
export type Values = Partial<Record<Field, unknown>>;

function text(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** The column's heading, folded, or undefined if the file has no such column. */
function headingOf(wanted: Field, columns: Column[]): string | undefined {
  const column = columns.find(({ field }) => field === wanted);
  return column && fold(column.header);
}

/** A whole address is split, unless the row's own Suburb or City says something else. */
function address(values: Values): Draft {
  const street = text(values.address_line1);
  if (!street) return {};
  const line = joinStreet({ unit: text(values.unit), number: text(values.street_number), street });
  const parts = values.listing_page ? null : splitAddress(line);
  const agrees = (part: "suburb" | "city"): boolean => {
    const [own, split] = [text(values[part]), parts?.[part]];
    return !own || !split || foldAddress(own) === foldAddress(split);
  };
  if (!parts || !agrees("suburb") || !agrees("city")) return { address_line1: line };
  return {
    address_line1: parts.address_line1,
    suburb: values.suburb ?? parts.suburb,
    city: values.city ?? parts.city,
    postcode: values.postcode ?? (parts.postcode && readPostcode(parts.postcode)),
  };
}

/** One price column may hold a figure or words. A search price is never shown. */
function price(values: Values, columns: Column[]): Draft {
  // What a home sold for is not what it was advertised at, and may be confidential.
  const isOutcome = values.status === "sold" && headingOf("price", columns)?.startsWith("sale");
  const given = isOutcome ? undefined : values.price;
  const wording = text(values.price_text) ?? text(given);
  const figure = typeof given === "string" ? undefined : given;
  if (figure == null && values.search_price != null) {
    return { price: values.search_price, price_text: wording ?? "Price by negotiation" };
  }
  // Beside a figure, an empty text cell means that the figure is to be shown.
  const isShown = figure && headingOf("price_text", columns);
  return { price: figure, price_text: wording ?? (isShown ? null : undefined) };
}

/** An Auction column holds a yes or no, or the auction's date. */
function auction({ auction, closes_at }: Values): Draft {
  return typeof auction === "string" ? { auction: true, closes_at: closes_at ?? auction } : {};
}

/** With no column of their own, the method of sale and the city follow from the other cells. */
function defaultsFor(changes: Changes, columns: Column[]): Changes {
  const { suburb, region, closes_at, price_text } = changes;
  const clues = [headingOf("closes_at", columns) ?? "", fold(price_text ?? "")];
  const needsMethod = closes_at && !headingOf("sale_method", columns);
  return {
    sale_method: needsMethod
      ? SALE_METHODS.find((method) => clues.some((clue) => clue.startsWith(method)))
      : undefined,
    city: suburb && !headingOf("city", columns) ? cityOf(suburb, region) : undefined,
  };
}

export function toStatement(values: Values, columns: Column[]): Statement {
  const changes = checkDraft({
    ...values,
    ...address(values),
    ...price(values, columns),
    ...auction(values),
  });
  return {
    changes,
    defaults: defaultsFor(changes, columns),
    listingId: /\/property\/([\w-]{1,100})$/.exec(text(values.listing_page) ?? "")?.[1],
  };
}
