import { LIMITS } from "#domain/limits.ts";
import { DAY_MS } from "#domain/time/duration.ts";
import type { Row } from "#lambdas/platform/files/delimited.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { DAY_ZERO, spreadsheetDateText } from "./dates.ts";
import { type Attributes, type Relation, WorkbookParts } from "./workbook-parts.ts";

// Libraries fill the whole rectangle up to a sheet's farthest cell, so a file of 1 KB can take
// gigabytes. This reader keeps only the rows that hold something, and reads hyperlinks too.

/** `links` has the target of each cell that is a hyperlink. */
export type Sheet = { name: string; grid: Row[]; links: Links };
export type Links = Map<`${number},${number}`, string>;

type Book = { parts: WorkbookParts; strings: string[]; isDateStyle: boolean[]; dayZero: number };
/** What is left for the workbook's cells, blank ones before a row's last included. */
type Room = { cells: number; characters: number };

const MOST_CELLS = 2_000_000;
const DAY_ZERO_ON_OLD_MACS = Date.UTC(1904, 0, 1);
const LAST_DAY_COUNT = 2_950_000;
const BUILT_IN_DATE_FORMAT = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const HYPERLINK_FORMULA = /^HYPERLINK\(\s*"([^"]+)"\s*[,;)]/i;

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

function readStrings(parts: WorkbookParts, path?: string): string[] {
  const strings: string[] = [];
  let runs = "";
  if (!path) return strings;
  parts.scan(path, (name, _, text, parent) => {
    // `rPh` holds a guide to pronunciation.
    if (name === "t" && parent !== "rPh") runs += text;
    if (name !== "si") return;
    strings.push(unescaped(runs));
    runs = "";
  });
  return strings;
}

/** A format shows a date if, apart from its quoted and bracketed parts, it has only date letters. */
function isDateFormat(code: string): boolean {
  const bare = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\.|;@$/g, "");
  return /[dmyh]/i.test(bare) && !/[#?]|(?<!s\.0{0,2})0|general/i.test(bare);
}

function readDateStyles(parts: WorkbookParts, path?: string): boolean[] {
  const custom = new Map<string, boolean>();
  const formats: string[] = [];
  if (!path) return [];
  parts.scan(path, (name, { numFmtId = "", formatCode = "" }, _, parent) => {
    if (parent === "numFmts") custom.set(numFmtId, isDateFormat(formatCode));
    if (name === "xf" && parent === "cellXfs") formats.push(numFmtId);
  });
  return formats.map((id) => custom.get(id) ?? BUILT_IN_DATE_FORMAT.test(id));
}

function cellText({ t: type = "n", s: style }: Attributes, value: string, book: Book): string {
  if (value === "" || type === "e") return "";
  if (type === "s") return book.strings[Number(value)] ?? "";
  if (type === "b") return String(value === "1");
  if (type === "d") return value.replace(/Z$/, "");
  const number = type === "n" ? Number(value) : Number.NaN;
  if (!Number.isFinite(number)) return unescaped(value);
  if (book.isDateStyle[Number(style)] && Math.abs(number) < LAST_DAY_COUNT)
    return spreadsheetDateText(book.dayZero + number * DAY_MS);
  // Excel shows 15 digits, and the rest are rounding noise.
  return String(Number(number.toPrecision(15)));
}

/** "C7" is row 7, and column 2 counting from 0. */
function positionOf(reference = ""): [row: number, column: number] | undefined {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})\b/.exec(reference) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(row), column - 1];
}

function spend(room: Room, cells: number, characters: number): void {
  room.cells -= cells;
  room.characters -= characters;
  if (room.cells >= 0 && room.characters >= 0) return;
  throw new Problem(
    413,
    "The workbook is too large, or has cells far outside its table. Copy the listings to a new one.",
  );
}

function readGrid(path: string, book: Book, room: Room): Omit<Sheet, "name"> {
  const relations = book.parts.relationsOf(path);
  const grid: Row[] = [];
  const links: Links = new Map();
  let [number, column, value, formula] = [0, -1, "", ""];
  let cells: string[] = [];
  book.parts.scan(path, (name, attributes, text, parent) => {
    if (name === "v" || (name === "t" && parent !== "rPh")) value += text;
    else if (name === "f") formula = text;
    else if (name === "c") {
      const position = attributes.r ? positionOf(attributes.r) : undefined;
      column = position?.[1] ?? column + 1;
      if (!value && !formula) return;
      const link = HYPERLINK_FORMULA.exec(formula)?.[1];
      const cell = cellText(attributes, value, book) || link;
      if (link) links.set(`${position?.[0] ?? number + 1},${column}`, link);
      [value, formula] = ["", ""];
      if (!cell) return;
      spend(room, Math.max(1, column + 1 - cells.length), cell.length);
      while (cells.length < column) cells.push("");
      cells[column] = cell;
    } else if (name === "row") {
      number = Number(attributes.r) || number + 1;
      if (cells.length > 0) grid.push({ number, cells });
      [cells, column] = [[], -1];
    } else if (name === "hyperlink") {
      const [position, relation] = [positionOf(attributes.ref), relations.get(attributes.id)];
      if (!position || !relation) return;
      spend(room, 1, relation.target.length);
      links.set(`${position[0]},${position[1]}`, relation.target);
    }
  });
  return { grid, links };
}

function targetOf(relations: Map<unknown, Relation>, wanted: string): string | undefined {
  return [...relations.values()].find(({ type }) => type === wanted)?.target;
}

function readSheets(parts: WorkbookParts): Sheet[] {
  const path = targetOf(parts.relationsOf(""), "officeDocument") ?? "xl/workbook.xml";
  const relations = parts.relationsOf(path);
  const visible: Attributes[] = [];
  let dayZero = DAY_ZERO;
  parts.scan(path, (name, attributes) => {
    if (name === "sheet" && !/hidden/i.test(attributes.state ?? "")) visible.push(attributes);
    if (/^(1|true)$/.test(attributes.date1904 ?? "")) dayZero = DAY_ZERO_ON_OLD_MACS;
  });
  const strings = readStrings(parts, targetOf(relations, "sharedStrings"));
  const isDateStyle = readDateStyles(parts, targetOf(relations, "styles"));
  const room = { cells: MOST_CELLS, characters: LIMITS.importUnpackedBytes };
  return visible.flatMap(({ name = "", id }) => {
    const sheet = relations.get(id);
    if (sheet?.type !== "worksheet") return [];
    return { name, ...readGrid(sheet.target, { parts, strings, isDateStyle, dayZero }, room) };
  });
}

/** Its visible sheets. */
export function readWorkbook(bytes: Buffer): Sheet[] {
  try {
    return readSheets(new WorkbookParts(bytes));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      400,
      "The file is not an Excel workbook, or it is cut off or damaged. Save it again as .xlsx or CSV.",
    );
  }
}
