import type { Point } from "#domain/places/distance.ts";
import type { School } from "#domain/places/schools.ts";
import { fold } from "#domain/text/fold.ts";
import { type Row, readDelimited } from "#lambdas/platform/files/delimited.ts";
import { decodeText } from "#lambdas/platform/files/text-encoding.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";

/** Each column's heading on Education Counts, then on data.govt.nz. */
const HEADINGS = {
  id: ["School Number", "School_Id"],
  name: ["School Name", "Org_Name"],
  lat: ["Latitude"],
  lng: ["Longitude"],
  type: ["School Type", "Org_Type"],
  status: ["Status"],
  suburb: ["Suburb", "Add1_Suburb"],
  town: ["Town / City", "Add1_City"],
  council: ["Territorial Authority"],
  region: ["Regional Council"],
};
type Column = keyof typeof HEADINGS;
type Cells = Record<Column, string>;

const COLUMNS = Object.keys(HEADINGS) as Column[];
const REQUIRED: Column[] = ["id", "name", "lat", "lng"];
const NOT_OPEN = /^(closed|proposed)\b/i;

export type ListedSchool = School & Pick<Cells, "suburb" | "town" | "council" | "region">;
export type Skipped = { row: number; id: string; name: string; reason: string; isClosed: boolean };
export type DirectoryFile = { schools: ListedSchool[]; skipped: Skipped[] };

function squash(heading: string): string {
  return fold(heading).replaceAll(" ", "");
}

const COLUMN_BY_HEADING = new Map(
  COLUMNS.flatMap((column) => HEADINGS[column].map((heading) => [squash(heading), column])),
);

/** Takes a decimal comma and a typographic minus. NaN for anything but a plain number. */
function degrees(cell: string): number {
  const plain = cell.replace(/^'|°$/g, "").replace(/^[−–]/, "-").replace(",", ".");
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

/** The Chatham Islands lie past the 180th meridian, where longitude is negative. */
function isInNewZealand({ lat, lng }: Point): boolean {
  return lat > -48 && lat < -34 && ((lng > 166 && lng < 179) || (lng > -177 && lng < -176));
}

/** The school, or the reason to skip its row. */
function toSchool({ status, ...cells }: Cells): ListedSchool | string {
  const position = { lat: degrees(cells.lat), lng: degrees(cells.lng) };
  const quoted = `"${cells.lat}", "${cells.lng}"`;
  if (!cells.id) return "no school number";
  if (!cells.name) return "no name";
  if (NOT_OPEN.test(status)) return `its status is ${status}`;
  if (!cells.lat || !cells.lng) return "no coordinates";
  if (Number.isNaN(position.lat + position.lng)) return `coordinates ${quoted} are not numbers`;
  if (!isInNewZealand(position)) return `coordinates ${quoted} are outside New Zealand`;
  return { ...cells, ...position, type: cells.type || "School" };
}

function cellReader(header: Row): (row: Row) => Cells {
  const found = header.cells.map((heading) => COLUMN_BY_HEADING.get(squash(heading)));
  for (const column of REQUIRED) {
    const heading = HEADINGS[column].join(" or ");
    if (!found.includes(column)) throw new Problem(400, `The file has no ${heading} column.`);
    if (found.indexOf(column) !== found.lastIndexOf(column)) {
      throw new Problem(400, `The file has more than one ${heading} column. Delete all but one.`);
    }
  }
  return ({ cells }) => {
    const read = (column: Column): string =>
      (cells[found.indexOf(column)] ?? "").normalize("NFKC").replace(/[\s\p{Cc}]+/gu, " ");
    const row = Object.fromEntries(COLUMNS.map((column) => [column, read(column)])) as Cells;
    // A spreadsheet may have written school 1009 as 1,009 or 1009.0.
    return { ...row, id: row.id.replace(/^'?0*|[.,]0{1,2}$|[ ,.']/g, "") };
  };
}

/** Reads the Ministry of Education's schools directory. Throws, naming the cause, if this is not it. */
export function readDirectory(bytes: Buffer): DirectoryFile {
  const text = decodeText(bytes);
  if (text === null)
    throw new Problem(400, "The file is not text. Save it as CSV (UTF-8) and retry.");
  if (!text.trim()) throw new Problem(400, "The file is empty.");
  const table = readDelimited(text, (cell) => COLUMN_BY_HEADING.has(squash(cell)));
  if (!table) {
    throw new Problem(
      400,
      "The file is not a schools directory: no row has headings such as School Name and Latitude.",
    );
  }
  const cellsOf = cellReader(table.header);
  const file: DirectoryFile = { schools: [], skipped: [] };
  const rowById = new Map<string, number>();
  for (const row of table.rows) {
    const cells = cellsOf(row);
    const earlier = rowById.get(cells.id);
    const school = earlier ? `the same school number as row ${earlier}` : toSchool(cells);
    if (typeof school === "string") {
      const { id, name, status } = cells;
      file.skipped.push({
        row: row.number,
        id,
        name,
        reason: school,
        isClosed: NOT_OPEN.test(status),
      });
    } else {
      file.schools.push(school);
      rowById.set(school.id, row.number);
    }
  }
  return file;
}
