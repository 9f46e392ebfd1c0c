import { stringify } from "csv-stringify/sync";
import type { TextAnswer } from "#lambdas/platform/http/response.ts";

export type Cell = string | number | boolean | null;

// A spreadsheet runs a cell that starts like a formula, full-width signs included, unless an
// apostrophe comes first. Text that already has apostrophes there gets one more, so that
// `unguardCell` is exact.
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** The text that `toCsv` was given, for reading such a file back. */
export function unguardCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** CSV in which text stays text. The byte order mark makes Excel read macrons as UTF-8. */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    // Unquoted, a semicolon or tab would start a new cell in some locales.
    quoted_string: true,
    cast: { string: guardCell, boolean: String },
  });
}

/** The answer of a route that produces `text/csv`. */
export function csvDownload(fileName: string, rows: Cell[][]): TextAnswer {
  return {
    body: toCsv(rows),
    headers: { "content-disposition": `attachment; filename="${fileName}"` },
  };
}
