import { CsvError, type Options, parse } from "csv-parse/sync";
import { Problem } from "#lambdas/platform/http/problem.ts";

/** `number` is the row's number in a spreadsheet: blank rows count, line breaks in a cell do not. */
export type Row = { number: number; cells: string[] };
export type Table = { header: Row; rows: Row[] };
export type IsHeading = (cell: string) => boolean;

type Reading = {
  /** Where no row has enough known headings, take the one that is shaped like a header. */
  guessHeader?: boolean;
  /** Reading stops with a 413 after this many lines that are not empty. Uneven ones are slow. */
  mostRows?: number;
};

const DELIMITERS = [",", ";", "\t", "|"];
export const HEADER_WITHIN_ROWS = 50;
const HEADINGS_WITHIN_COLUMNS = 500;
const FEWEST_HEADINGS = 2;
/** Excel reads this line as an instruction, and does not count it as a row. */
export const SEPARATOR_LINE = /^"?sep=.?"?\r?\n/i;

export function parserOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    // Trimming tabs would swallow empty cells where tabs part them.
    ltrim: delimiter !== "\t",
  };
}

function countHeadings(cells: string[], isHeading: IsHeading): number {
  const first = cells.slice(0, HEADINGS_WITHIN_COLUMNS).map((cell) => cell.trim());
  return new Set(first.filter(isHeading)).size;
}

function width({ cells }: Row): number {
  return cells.reduce((sum, cell) => sum + Number(cell !== ""), 0);
}

/** The row with the most known headings, which passes over title rows. */
function findHeader(top: Row[], isHeading: IsHeading, guessHeader: boolean): Row | undefined {
  const counts = top.map(({ cells }) => countHeadings(cells, isHeading));
  const most = Math.max(...counts);
  const known = top[counts.indexOf(most)];
  if (!guessHeader || !known) return most >= FEWEST_HEADINGS ? known : undefined;
  const widest = Math.max(...top.map(width));
  if (widest < FEWEST_HEADINGS) return most > 0 ? known : undefined;
  const shaped = top.find((row) => width(row) >= Math.max(FEWEST_HEADINGS, widest * 0.7));
  // Under unknown headings, a home's own cells can read as known ones: "Unit", "Auction".
  const isData = shaped && shaped.number < known.number && most <= width(known) / 2;
  return most >= FEWEST_HEADINGS && !isData ? known : shaped;
}

export function holdsData({ number, cells }: Row, header: Row): boolean {
  const differs = cells.some((cell, column) => cell !== header.cells[column]);
  return number > header.number && differs && cells.some(Boolean);
}

/** Blank rows and repeats of the header are left out. Null where there is no header. */
export function toTable(grid: Row[], isHeading: IsHeading, reading: Reading = {}): Table | null {
  const filled = grid
    .map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const top = filled.slice(0, HEADER_WITHIN_ROWS);
  const header = findHeader(top, isHeading, reading.guessHeader ?? false);
  if (!header) return null;
  return { header, rows: filled.filter((row) => holdsData(row, header)) };
}

/**
 * The delimiter that gives a line the most known headings, or else that parts the most lines.
 * Libraries guess by counting characters, which a title row above the header fools.
 */
export function findDelimiter(
  text: string,
  isHeading: IsHeading,
): [delimiter: string, headings: number] {
  const lines = text.replaceAll('"', "").split(/[\r\n]+/, HEADER_WITHIN_ROWS);
  const scores = DELIMITERS.map((delimiter) => {
    const grid = lines.map((line) => line.split(delimiter, HEADINGS_WITHIN_COLUMNS));
    const headings = Math.max(...grid.map((cells) => countHeadings(cells, isHeading)));
    const parted = grid.filter((cells) => cells.length > 1);
    const cells = parted.reduce((sum, { length }) => sum + length, 0);
    return { delimiter, headings: headings < FEWEST_HEADINGS ? 0 : headings, parted, cells };
  });
  scores.sort(
    (a, b) => b.headings - a.headings || b.parted.length - a.parted.length || b.cells - a.cells,
  );
  return [scores[0]?.delimiter ?? ",", scores[0]?.headings ?? 0];
}

export function cutOff(row: number): Problem {
  return new Problem(
    400,
    `The file seems to be cut off, or a quote mark is not closed, at row ${row}. Save it again and retry.`,
  );
}

/** A spreadsheet can write a million rows of bare delimiters below its table. */
function withoutBlankEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \t\r\n`.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

function parseGrid(text: string, delimiter: string, mostRows = Infinity): Row[] {
  const grid: Row[] = [];
  try {
    parse(withoutBlankEnd(text, delimiter), {
      ...parserOptions(delimiter),
      on_record: (cells, { records, empty_lines }) => {
        if (records > mostRows) {
          throw new Problem(413, "The file has too many rows. Delete any blank ones, or split it.");
        }
        grid.push({ number: records + empty_lines, cells });
        return null;
      },
    });
    return grid;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw cutOff(Number(error.records) + Number(error.empty_lines) + 1);
  }
}

/** Reads text parted by commas, semicolons, tabs or bars. Null where no row looks like a header. */
export function readDelimited(
  file: string,
  isHeading: IsHeading,
  reading: Reading = {},
): Table | null {
  const text = file.replace(SEPARATOR_LINE, "");
  const [delimiter, headings] = findDelimiter(text, isHeading);
  if (headings === 0 && !reading.guessHeader) return null;
  const grid = parseGrid(text, delimiter, reading.mostRows);
  const table = toTable(grid, isHeading, reading);
  if (table && headings > 0 && endsMidRow(table, text))
    throw cutOff(table.rows.at(-1)?.number ?? 1);
  return table;
}

/** The text stops with no line break, in a row shorter than the header and all the other rows. */
function endsMidRow({ header, rows }: Table, text: string): boolean {
  const last = rows.at(-1);
  if (!last || /[\r\n]\s*$/.test(text.slice(-100))) return false;
  return [header, ...rows.slice(0, -1)].every(({ cells }) => cells.length > last.cells.length);
}
