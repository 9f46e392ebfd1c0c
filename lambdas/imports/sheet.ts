import { unguardCell } from "#lambdas/platform/csv.ts";
import type { Table } from "#lambdas/platform/delimited.ts";
import { Problem } from "#lambdas/platform/problem.ts";
import { joinStreet, splitAddress } from "./address.ts";
import * as cells from "./cells.ts";
import { type Column, type Field, readColumns } from "./columns.ts";
import { isMonthFirst, readClosingTime, readsBothWays } from "./dates.ts";
import {
  attempt,
  checkDraft,
  type Draft,
  type ImportFile,
  quoted,
  RowError,
  requireRecordCount,
  type Statement,
} from "./record.ts";
import { readPropertyType, readSaleMethod, readStatus, readTenure } from "./vocabulary.ts";

type Values = Partial<Record<Field, unknown>>;
type Reader = (cell: string, unit: string) => unknown;

/** A field with no reader is text. */
const READERS: Partial<Record<Field, Reader>> = {
  status: readStatus,
  postcode: cells.readPostcode,
  property_type: readPropertyType,
  price: (cell, unit) => (cells.isPriceText(cell) ? cell : cells.readPrice(cell, unit)),
  search_price: cells.readPrice,
  show_price_guide: cells.readFlag,
  sale_method: readSaleMethod,
  closes_at: readClosingTime,
  auction: cells.readFlag,
  beds: cells.readCount,
  baths: cells.readCount,
  carparks: cells.readCount,
  floor_sqm: cells.readArea,
  land_sqm: cells.readArea,
  new_build: cells.readFlag,
  pets_allowed: cells.readFlag,
  tenure: readTenure,
  rateable_value: cells.readDollars,
  annual_rates: cells.readDollars,
  annual_levy: cells.readDollars,
  highlights: cells.readFeatures,
  images: cells.readImageLinks,
  open_homes: cells.readOpenHomes,
  lat: cells.readDegrees,
  lng: cells.readDegrees,
};

const DATES: (Field | null)[] = ["closes_at", "open_homes"];
const IDENTIFIERS: (Field | null)[] = ["address_line1", "external_id", "listing_page"];
const PLACEHOLDER = /^([-–—?]+|#?n\/?a|null|none|nil|unknown)$/i;
const LONGEST_VALUE = 200;
const LISTS: Field[] = ["highlights", "images", "open_homes"];

function readCell(cell: string, field: Field, unit: string): unknown {
  const reader = READERS[field];
  if (!reader) return field.endsWith("_url") && PLACEHOLDER.test(cell) ? undefined : cell;
  if (PLACEHOLDER.test(cell)) return undefined;
  if (cell.length > LONGEST_VALUE && !LISTS.includes(field)) {
    throw new RowError(`${quoted(cell)} is too long`);
  }
  return reader(cell, unit);
}

/** A blank cell says nothing, so the listing keeps what it has. */
function readValues(row: string[], columns: Column[], monthFirst: boolean): Values {
  const values: Values = {};
  for (const [index, { header, field, unit }] of columns.entries()) {
    const cell = unguardCell(row[index] ?? "");
    if (!field || !cell) continue;
    try {
      if (monthFirst && DATES.includes(field) && readsBothWays(cell)) {
        throw new RowError(
          `${quoted(cell)} is unclear, as other dates in this file put the month first`,
        );
      }
      const [earlier, value] = [values[field], readCell(cell, field, unit)];
      values[field] = Array.isArray(earlier) ? earlier.concat(value ?? []) : value;
    } catch (error) {
      throw error instanceof RowError ? new RowError(`${header}: ${error.message}`) : error;
    }
  }
  return values;
}

function text(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function address(values: Values): Draft {
  const street = text(values.address_line1);
  if (!street) return {};
  const [unit, number] = [text(values.unit), text(values.street_number)];
  const line = joinStreet({ unit, number, street });
  const parts = values.suburb || values.city ? null : splitAddress(line);
  if (!parts) return { address_line1: line };
  const postcode = values.postcode ?? (parts.postcode && cells.readPostcode(parts.postcode));
  return { ...parts, postcode };
}

/** One price column may hold a figure or words. A search price is never shown. */
function price(values: Values, hasTextColumn: boolean): Draft {
  const wording = text(values.price_text) ?? text(values.price);
  const figure = typeof values.price === "string" ? undefined : values.price;
  if (figure == null && values.search_price != null) {
    return { price: values.search_price, price_text: wording ?? "Price by negotiation" };
  }
  // Beside a figure, an empty text cell means that the figure is to be shown.
  return { price: figure, price_text: wording ?? (hasTextColumn && figure ? null : undefined) };
}

function readRow(row: string[], columns: Column[], monthFirst: boolean): Statement {
  if (row.slice(columns.length).some(Boolean)) {
    throw new RowError(
      "The row has more cells than the header. Put quotes around any value that holds a comma",
    );
  }
  const values = readValues(row, columns, monthFirst);
  const hasTextColumn = columns.some(({ field }) => field === "price_text");
  return {
    changes: checkDraft({ ...values, ...address(values), ...price(values, hasTextColumn) }),
    listingId: /\/property\/([\w-]{1,100})$/.exec(text(values.listing_page) ?? "")?.[1],
  };
}

export function readSheet({ header, rows }: Table): Pick<ImportFile, "columns" | "records"> {
  requireRecordCount(rows.length);
  const columns = readColumns(header.cells);
  if (!columns.some(({ field }) => IDENTIFIERS.includes(field))) {
    throw new Problem(
      400,
      "The file needs an Address or a Reference column, to tell which home each row is.",
    );
  }
  const monthFirst = columns.some(
    ({ field }, index) =>
      DATES.includes(field) && rows.some((row) => isMonthFirst(row.cells[index] ?? "")),
  );
  return {
    columns: columns.filter((column) => column.header),
    records: rows.map((row) => attempt(row.number, () => readRow(row.cells, columns, monthFirst))),
  };
}
