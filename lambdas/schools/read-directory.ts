import { readPosition } from "#domain/places/position.ts";
import type { School } from "#domain/places/schools.ts";
import { type Row, readDelimited } from "#lambdas/platform/files/delimited.ts";
import { Headings, plainId, tidy } from "#lambdas/platform/files/headings.ts";
import { decodeText } from "#lambdas/platform/files/text-encoding.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";

/** Each column's heading on Education Counts, then on data.govt.nz, then as people shorten it. */
const COLUMNS = {
  id: ["School Number", "School_Id", "Number"],
  name: ["School Name", "Org_Name", "Name"],
  lat: ["Latitude"],
  lng: ["Longitude"],
  type: ["School Type", "Org_Type", "Type"],
  status: ["Status"],
  suburb: ["Suburb", "Add1_Suburb"],
  town: ["Town / City", "Add1_City"],
  council: ["Territorial Authority"],
  region: ["Regional Council"],
};
type Cells = Record<keyof typeof COLUMNS, string>;

const HEADINGS = new Headings(COLUMNS);
const NOT_OPEN = /^(closed|proposed)\b/i;

export type ListedSchool = School & Pick<Cells, "suburb" | "town" | "council" | "region">;
export type Skipped = { row: number; id: string; name: string; reason: string; isClosed: boolean };
export type DirectoryFile = { schools: ListedSchool[]; skipped: Skipped[] };

/** The school, or the reason to skip its row. */
function toSchool({ status, ...cells }: Cells): ListedSchool | string {
  if (!cells.id) return "no school number";
  if (!cells.name) return "no name";
  if (NOT_OPEN.test(status)) return `its status is ${status}`;
  const position = readPosition(cells);
  if (typeof position === "string") return position;
  return { ...cells, ...position, type: cells.type || "School" };
}

function cellReader(header: Row): (row: Row) => Cells {
  const read = HEADINGS.cellReader(header, ["id", "name", "lat", "lng"]);
  return (row) => {
    const cells = read({ ...row, cells: row.cells.map(tidy) });
    return { ...cells, id: plainId(cells.id) };
  };
}

/** Reads the Ministry of Education's schools directory. Throws, naming the cause, if this is not it. */
export function readDirectory(bytes: Buffer): DirectoryFile {
  const text = decodeText(bytes);
  if (text === null)
    throw new Problem(400, "The file is not text. Save it as CSV (UTF-8) and retry.");
  if (!text.trim()) throw new Problem(400, "The file is empty.");
  const table = readDelimited(text, HEADINGS.includes);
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
