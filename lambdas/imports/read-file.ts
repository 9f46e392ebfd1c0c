import type { ColumnMatches } from "#domain/routes/imports.ts";
import { readDelimited, type Table, toTable } from "#lambdas/platform/files/delimited.ts";
import { decodeText } from "#lambdas/platform/files/text-encoding.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { headingKey, isHeading, type Layout, layoutOf } from "./columns.ts";
import { readReaxml } from "./reaxml.ts";
import { type ImportFile, quoted } from "./record.ts";
import { readSheet } from "./sheet.ts";
import { type Links, readWorkbook } from "./workbook.ts";

/** The columns that the member matches by hand now, and those that they matched before. */
type Matching = { given?: ColumnMatches; remembered?: Layout[] };
type ReadFile = ImportFile & { layout?: Layout };

const ZIP = "504b0304";
/** Workbooks from before 2007, and any with a password. */
const COMPOUND_FILE = "d0cf11e0";
const NOT_A_LISTINGS_FILE = "The file is not a CSV, Excel or REAXML file of listings.";
const NO_HEADER = "It has no row of headings such as Address, Suburb and City.";
/** Ten times the limit of listings leaves room for rows of empty cells between them. */
const READING = { guessHeader: true, mostRows: 20_000 };
const MOST_SHEETS = 100;

function headingTest({ given = {}, remembered = [] }: Matching): (cell: string) => boolean {
  const all = [given, ...remembered.map(({ matches }) => matches)];
  const matched = new Set(all.flatMap((matches) => Object.keys(matches).map(headingKey)));
  return (cell) => isHeading(cell) || matched.has(headingKey(cell));
}

function readTable(table: Table, matching: Matching, links?: Links): Omit<ReadFile, "format"> {
  const { given = {}, remembered = [] } = matching;
  const layout = layoutOf(table.header.cells, given, remembered);
  const notes = Object.keys(given)
    .filter((heading) => !Object.hasOwn(layout.matches, headingKey(heading)))
    .map((heading) => `The file has no column headed ${quoted(heading)} to match.`);
  return { ...readSheet(table, layout.matches, links), layout, notes };
}

function readExcel(bytes: Buffer, matching: Matching): ReadFile {
  const isKnown = headingTest(matching);
  const sheets = readWorkbook(bytes)
    .slice(0, MOST_SHEETS)
    .flatMap(({ name, grid, links }) => {
      const table = toTable(grid, isKnown, READING);
      if (!table?.rows.length) return [];
      return { name, table, links, isKnown: table.header.cells.filter(isKnown).length > 1 };
    });
  const known = sheets.filter((sheet) => sheet.isKnown);
  const [first, ...others] = known.length > 0 ? known : sheets;
  if (!first) {
    throw new Problem(
      400,
      "The workbook holds no listings. A sheet needs a row of headings, such as Address and Suburb, with a row for each home below it.",
    );
  }
  const unread = others.map(
    ({ name }) =>
      `The sheet ${quoted(name)} was not read: only ${quoted(first.name)} was. Save it as its own file to import it.`,
  );
  const file = readTable(first.table, matching, first.links);
  return { ...file, format: "excel", notes: [...unread, ...file.notes] };
}

/** Tells the format from the bytes, since names and media types are often wrong. */
export function readImportFile(bytes: Buffer, matching: Matching = {}): ReadFile {
  const signature = bytes.subarray(0, 4).toString("hex");
  if (signature === ZIP) return readExcel(bytes, matching);
  if (signature === COMPOUND_FILE) {
    throw new Problem(
      400,
      "The file is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with no password.",
    );
  }
  const text = decodeText(bytes);
  if (text === null) throw new Problem(400, NOT_A_LISTINGS_FILE);
  if (!text.trim()) throw new Problem(400, "The file is empty.");
  if (/^\s*(<(!doctype html|html)|%PDF-)/i.test(text)) throw new Problem(400, NOT_A_LISTINGS_FILE);
  if (/^\s*<[?!\w]/.test(text))
    return { format: "reaxml", columns: [], notes: [], records: readReaxml(text) };
  const isJson = /^\s*(\{|\[\s*\{)/.test(text);
  const table = isJson ? null : readDelimited(text, headingTest(matching), READING);
  if (!table) throw new Problem(400, `${NOT_A_LISTINGS_FILE} ${NO_HEADER}`);
  return { format: "csv", ...readTable(table, matching) };
}
