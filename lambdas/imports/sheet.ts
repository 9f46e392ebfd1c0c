import { type ByKind, byKind } from "#domain/listings/field-kinds.ts";
import { FIELD_NAMES, fromNames, LISTING_FIELDS } from "#domain/listings/fields.ts";
import { unguardCell } from "#lambdas/platform/files/csv.ts";
import type { Table } from "#lambdas/platform/files/delimited.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import * as cells from "./cells.ts";
import { type Column, type Field, fieldsOfKind, LISTS, readColumns } from "./columns.ts";
import { isMonthFirst, namesDate, readClosingTime, readsBothWays } from "./dates.ts";
import {
  attempt,
  type ImportFile,
  quoted,
  RowError,
  requireRecordCount,
  type Statement,
} from "./record.ts";
import { toStatement, type Values } from "./sheet-row.ts";
import { readPropertyType, readSaleMethod, readStatus, readTenure } from "./vocabulary.ts";

type Reader = (cell: string, unit: string) => unknown;

/** Null where the cell's text is the value. */
const READERS_BY_KIND: ByKind<Reader | null> = {
  line: () => null,
  paragraphs: () => null,
  link: () => null,
  choice: ({ options }) => cells.choice(fromNames(options, () => [])),
  flag: () => cells.readFlag,
  whole: ({ max }) => (max < 1000 ? cells.readCount : cells.readLargeCount),
  dollars: () => cells.readDollars,
  area: () => cells.readArea,
  degrees: () => cells.readDegrees,
  time: () => readClosingTime,
  photos: () => cells.readImageLinks,
  features: () => cells.readFeatures,
  openHomes: () => cells.readOpenHomes,
};

/** A field is read by its kind, unless agents have more ways of writing it. */
const READERS: Partial<Record<Field, Reader | null>> = {
  ...fromNames(FIELD_NAMES, (name) => byKind(READERS_BY_KIND, LISTING_FIELDS[name])),
  status: readStatus,
  property_type: readPropertyType,
  sale_method: readSaleMethod,
  tenure: readTenure,
  postcode: cells.readPostcode,
  price: (cell, unit) => (cells.isPriceText(cell) ? cell : cells.readPrice(cell, unit)),
  search_price: cells.readPrice,
  auction: (cell) => (namesDate(cell) ? readClosingTime(cell) : cells.readFlag(cell)),
};

const DATES: (Field | null)[] = [...fieldsOfKind("time", "openHomes"), "auction"];
const IDENTIFIERS: (Field | null)[] = ["address_line1", "external_id", "listing_page"];
const PLACES: Field[] = ["address_line1", "suburb", "city", "region"];
const PLACEHOLDER = /^((\$ *)?[-–—?]+|#?n\/?a|null|none|nil|unknown)$/i;
/** "TBC" counts as blank too, except in a price column, where it is the price text. */
const TO_COME = /^tb[acd]$/i;
const FORMULA_ERROR = /^#(ref!|value!|name\?|div\/0!|num!|null!|spill!)$/i;
const LONGEST_VALUE = 200;

function readCell(cell: string, field: Field, unit: string): unknown {
  if (PLACEHOLDER.test(cell) || (TO_COME.test(cell) && !field.startsWith("price")))
    return undefined;
  if (FORMULA_ERROR.test(cell)) throw new RowError(`its formula gives the error ${cell}`);
  // Excel's plain CSV has no macrons, and writes Ōtāhuhu as ?t?huhu.
  if (PLACES.includes(field) && cell.includes("?")) {
    throw new RowError(`${quoted(cell)} has lost a letter. Save the file as .xlsx or CSV UTF-8`);
  }
  const reader = READERS[field];
  if (!reader) return cell;
  if (cell.length > LONGEST_VALUE && !LISTS.includes(field)) {
    throw new RowError(`${quoted(cell)} is too long`);
  }
  return reader(cell, unit);
}

/** A blank cell says nothing, so the listing keeps what it has. */
function readValues(row: string[], columns: Column[], monthFirst: boolean): Values {
  const values: Values = {};
  // An export holds what the seller typed, and must read back as it is.
  const isExported = columns.some(({ field }, index) => field === "listing_page" && row[index]);
  for (const [index, { header, field, unit }] of columns.entries()) {
    const cell = unguardCell(row[index] ?? "");
    if (!field || !cell) continue;
    try {
      if (monthFirst && DATES.includes(field) && readsBothWays(cell)) {
        throw new RowError(
          `${quoted(cell)} is unclear, as other dates in this file put the month first`,
        );
      }
      const earlier = values[field];
      const value = isExported && !READERS[field] ? cell : readCell(cell, field, unit);
      values[field] = Array.isArray(earlier) ? earlier.concat(value ?? []) : value;
    } catch (error) {
      throw error instanceof RowError ? new RowError(`${header}: ${error.message}`) : error;
    }
  }
  return values;
}

function readRow(row: string[], columns: Column[], monthFirst: boolean): Statement {
  if (row.slice(columns.length).some(Boolean)) {
    throw new RowError(
      "The row has more cells than the header. Put quotes around any value that holds a comma",
    );
  }
  return toStatement(readValues(row, columns, monthFirst), columns);
}

/**
 * Ignores an "ID" column that just numbers the rows 1, 2, 3. If those were kept as references, the
 * next such file would overwrite this file's homes.
 */
function withoutRowCounter(columns: Column[], rows: Table["rows"]): Column[] {
  if (!columns.some(({ field }) => field === "address_line1")) return columns;
  return columns.map((column, index) => {
    const countsRows =
      /^id$/i.test(column.header) && rows.every((row, at) => row.cells[index] === String(at + 1));
    return countsRows ? { ...column, field: null } : column;
  });
}

export function readSheet({ header, rows }: Table): Pick<ImportFile, "columns" | "records"> {
  requireRecordCount(rows.length);
  const columns = withoutRowCounter(readColumns(header.cells), rows);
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
