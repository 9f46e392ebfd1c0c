import { readDelimited, toTable } from "#lambdas/platform/files/delimited.ts";
import { decodeText } from "#lambdas/platform/files/text-encoding.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { isHeading } from "./columns.ts";
import { readReaxml } from "./reaxml.ts";
import { type ImportFile, quoted } from "./record.ts";
import { readSheet } from "./sheet.ts";
import { readWorkbook } from "./workbook.ts";

const ZIP = "504b0304";
/** Workbooks from before 2007, and any with a password. */
const COMPOUND_FILE = "d0cf11e0";
const NOT_A_LISTINGS_FILE = "The file is not a CSV, Excel or REAXML file of listings.";
const NO_HEADER = "It has no row of headings such as Address, Suburb and City.";

async function readExcel(bytes: Buffer): Promise<ImportFile> {
  const [first, ...others] = (await readWorkbook(bytes)).flatMap(({ name, grid }) => {
    const table = toTable(grid, isHeading);
    return table?.rows.length ? { name, table } : [];
  });
  if (!first) throw new Problem(400, `The workbook holds no listings. ${NO_HEADER}`);
  const notes = others.map(
    ({ name }) =>
      `The sheet ${quoted(name)} was not read: only ${quoted(first.name)} was. Save it as its own file to import it.`,
  );
  return { format: "excel", notes, ...readSheet(first.table) };
}

/** Tells the format from the bytes, since names and media types are often wrong. */
export async function readImportFile(bytes: Buffer): Promise<ImportFile> {
  const signature = bytes.subarray(0, 4).toString("hex");
  if (signature === ZIP) return readExcel(bytes);
  if (signature === COMPOUND_FILE) {
    throw new Problem(
      400,
      "The file is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with no password.",
    );
  }
  const text = decodeText(bytes);
  if (text === null) throw new Problem(400, NOT_A_LISTINGS_FILE);
  if (!text.trim()) throw new Problem(400, "The file is empty.");
  if (/^\s*<(!doctype html|html)/i.test(text)) throw new Problem(400, NOT_A_LISTINGS_FILE);
  if (/^\s*<[?!\w]/.test(text))
    return { format: "reaxml", columns: [], notes: [], records: readReaxml(text) };
  const table = /^\s*(\{|\[\s*\{)/.test(text) ? null : readDelimited(text, isHeading);
  if (!table) throw new Problem(400, `${NOT_A_LISTINGS_FILE} ${NO_HEADER}`);
  return { format: "csv", notes: [], ...readSheet(table) };
}
