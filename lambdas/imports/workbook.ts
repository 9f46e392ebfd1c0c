import { strFromU8, type Unzipped, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { spreadsheetDateText } from "./dates.ts";
import { find, findAll, parseXml } from "./xml.ts";

export type Sheet = { name: string; grid: string[][] };

/** The reader fills the whole rectangle up to the farthest cell, however empty. */
const MOST_CELLS = 2_000_000;
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d+)"[^<>]*(?<!\/)>/g;

function cellsSpanned(sheetXml: string): number {
  let [columns, rows] = [0, 0];
  for (const [, letters = "", row] of sheetXml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [columns, rows] = [Math.max(columns, column), Math.max(rows, Number(row))];
  }
  return columns * rows;
}

/** A workbook is a zip, so a small file can unpack to any size. */
function unpackIfModest(bytes: Buffer): Unzipped {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (/\.(xml|rels)$/.test(name)) unpacked += originalSize;
      if (unpacked <= LIMITS.importUnpackedBytes) return name.endsWith(".xml");
      throw new Problem(
        413,
        `The workbook unpacks to more than the limit of ${formatBytes(LIMITS.importUnpackedBytes)}.`,
      );
    },
  });
  const cells = Object.values(parts).reduce(
    (sum, part) => sum + cellsSpanned(strFromU8(part, true)),
    0,
  );
  if (cells > MOST_CELLS) {
    throw new Problem(
      413,
      "The workbook has cells far outside its table. Copy the listings to a new one.",
    );
  }
  return parts;
}

/** The reader does not tell a hidden sheet from one that its owner can see. */
function hiddenSheets(parts: Unzipped): (string | undefined)[] {
  const workbook = parts["xl/workbook.xml"];
  if (!workbook) return [];
  return findAll(find(parseXml(strFromU8(workbook)), "sheets"), "sheet")
    .filter(({ attributes }) => /hidden/i.test(attributes.state ?? ""))
    .map(({ attributes }) => attributes.name);
}

function cellText(cell: unknown): string {
  // Excel shows 15 digits, and the rest are rounding noise.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? spreadsheetDateText(+cell) : String(cell ?? "");
}

/** Its visible sheets. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const hidden = hiddenSheets(unpackIfModest(bytes));
    const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
    return sheets
      .filter(({ sheet }) => !hidden.includes(sheet.trim()))
      .map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      400,
      "The file is not an Excel workbook, or it is cut off or damaged. Save it again as .xlsx or CSV.",
    );
  }
}
