import { LIMITS } from "#domain/limits.ts";
import { councilNamed } from "#domain/places/councils.ts";
import type { Point } from "#domain/places/distance.ts";
import type { LinzPlace } from "#domain/places/linz.ts";
import { readCoordinate, readPosition } from "#domain/places/position.ts";
import { pointInShape } from "#domain/places/wkt.ts";
import { fold } from "#domain/text/fold.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import type { Row } from "#lambdas/platform/files/delimited.ts";
import { streamDelimited } from "#lambdas/platform/files/delimited-stream.ts";
import { Headings, plainId, tidy } from "#lambdas/platform/files/headings.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";

/** LINZ's own heading comes first. Its file has a shape, where a converted copy has a position. */
const COLUMNS = {
  id: ["id", "linz_id"],
  name: ["name"],
  type: ["type"],
  major_name: ["major_name"],
  councils: ["territorial_authority"],
  aliases: ["additional_name", "aliases"],
  shape: ["WKT", "shape", "geometry"],
  lat: ["lat", "latitude"],
  lng: ["lng", "longitude", "lon"],
};
type Cells = Record<keyof typeof COLUMNS, string>;

const HEADINGS = new Headings(COLUMNS);
const TYPES_KEPT = ["Suburb", "Locality"];
/** More than anyone types by hand, and fewer than LINZ's whole list has. */
const PART_OF_THE_LIST = { from: 50, to: 3000 };

export type PlacesFile = {
  places: LinzPlace[];
  skipped: { row: number; name: string; reason: string }[];
  /** How many rows are of each type that is not kept, such as "Lake". */
  otherTypes: Map<string, number>;
};

function listIn(cell: string): string[] {
  return [
    ...new Set(
      tidy(cell)
        .split(/[,|]/)
        .map((name) => name.trim()),
    ),
  ].filter(Boolean);
}

function positionOf({ shape, lat, lng }: Cells, row: number): Point | string {
  const point = shape ? pointInShape(shape) : undefined;
  if (point === null) return "its shape is not a whole polygon";
  const cells = point ? { lat: point[1].toFixed(5), lng: point[0].toFixed(5) } : { lat, lng };
  const isInMetres = Object.values(cells).every((cell) => readCoordinate(cell) > 100_000);
  if (!isInMetres) return readPosition(cells);
  throw new Problem(
    400,
    `Row ${row} has its position in metres, as NZTM2000 does. Export the layer again with the projection WGS 84 (EPSG:4326) or NZGD2000 (EPSG:4167).`,
  );
}

/** The place, or the reason to skip its row. */
function toPlace(cells: Cells, type: string, row: number): LinzPlace | string {
  const [name, major_name] = [tidy(cells.name), tidy(cells.major_name)];
  const councils = listIn(cells.councils);
  if (!/\p{L}/u.test(name)) return "no name";
  if (Math.max(name.length, major_name.length) > LIMITS.placeName) {
    return `a name is longer than ${LIMITS.placeName} characters`;
  }
  const position = positionOf(cells, row);
  if (typeof position === "string") return position;
  if (councils.length === 0) return "no council";
  if (!councils.some(councilNamed)) return `"${councils.join(", ")}" is not a council`;
  return { name, type, major_name, councils, aliases: listIn(cells.aliases), ...position };
}

function cellReader(header: Row): (row: Row) => Cells {
  const has = (column: keyof Cells): boolean => HEADINGS.positionOf(column, header) >= 0;
  const read = HEADINGS.cellReader(header, ["name", "type", "councils"]);
  if (has("shape") || (has("lat") && has("lng"))) return read;
  throw new Problem(400, "The file has no WKT column, and no lat and lng columns.");
}

/**
 * Reads LINZ's NZ Suburbs and Localities, holding one shape at a time. Throws, naming the cause, if
 * the file is not that list or is cut off.
 */
export async function readLinzPlaces(bytes: AsyncGenerator<Buffer>): Promise<PlacesFile> {
  const table = await streamDelimited(bytes, HEADINGS.includes);
  if (!table) {
    throw new Problem(
      400,
      "The file is not a list of places: no row has headings such as name and territorial_authority.",
    );
  }
  const cellsOf = cellReader(table.header);
  const file: PlacesFile = { places: [], skipped: [], otherTypes: new Map() };
  const rowById = new Map<string, number>();
  for await (const row of table.rows) {
    const cells = cellsOf(row);
    const [id, given] = [plainId(cells.id), tidy(cells.type)];
    const type = TYPES_KEPT.find((kept) => fold(kept) === fold(given));
    if (given && !type) {
      file.otherTypes.set(given, (file.otherTypes.get(given) ?? 0) + 1);
      continue;
    }
    const earlier = rowById.get(id);
    const read = type ? toPlace(cells, type, row.number) : "no type";
    const place = earlier ? `the same id as row ${earlier}` : read;
    if (typeof place === "string") {
      file.skipped.push({ row: row.number, name: tidy(cells.name), reason: place });
    } else {
      file.places.push(place);
      if (id) rowById.set(id, row.number);
    }
  }
  // A download that stops in a row's last cell leaves a row that looks whole.
  const { length } = file.places;
  if (table.endsMidLine() && length >= PART_OF_THE_LIST.from && length < PART_OF_THE_LIST.to) {
    throw new Problem(
      400,
      `The file seems to be cut off: it stops after ${formatNumber(length)} places, with no line break. Download it again, or add a line break if it is whole.`,
    );
  }
  return file;
}
