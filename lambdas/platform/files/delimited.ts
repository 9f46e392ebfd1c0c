import { CsvError, type Options, parse } from "csv-parse/sync";
import { Problem } from "#lambdas/platform/http/problem.ts";

/** `number` is the row's number in a spreadsheet: blank rows count, line breaks in a cell do not. */
export type Row = { number: number; cells: string[] };
export type Table = { header: Row; rows: Row[] };
export type IsHeading = (cell: string) => boolean;

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_ROWS = 50;
const FEWEST_HEADINGS = 2;
/** Excel reads this line as an instruction, and does not count it as a row. */
const SEPARATOR_LINE = /^"?sep=.?"?\r?\n/i;

const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
};

function countHeadings(cells: string[], isHeading: IsHeading): number {
  return new Set(cells.map((cell) => cell.trim()).filter(isHeading)).size;
}

/**
 * Takes the row with the most known headings as the header, which passes over title rows.
 * Blank rows and repeats of the header are left out. Null where there is no header.
 */
export function toTable(grid: string[][], isHeading: IsHeading): Table | null {
  const counts = grid.slice(0, HEADER_WITHIN_ROWS).map((cells) => countHeadings(cells, isHeading));
  const most = Math.max(...counts);
  const [header, ...rows] = grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .slice(counts.indexOf(most));
  if (!header || most < FEWEST_HEADINGS) return null;
  const holdsData = ({ cells }: Row): boolean =>
    cells.some(Boolean) && cells.some((cell, column) => cell !== header.cells[column]);
  return { header, rows: rows.filter(holdsData) };
}

/** Libraries guess a delimiter by counting characters, which a title row above the header fools. */
function headingsWith(delimiter: string, text: string, isHeading: IsHeading): number {
  const lines = text.split(/\r\n?|\n/, HEADER_WITHIN_ROWS);
  const cellsOf = (line: string): string[] => line.replaceAll('"', "").split(delimiter);
  return Math.max(...lines.map((line) => countHeadings(cellsOf(line), isHeading)));
}

function cutOff(row: number): Problem {
  return new Problem(
    400,
    `The file seems to be cut off, or a quote mark is not closed, at row ${row}. Save it again and retry.`,
  );
}

function parseGrid(text: string, delimiter: string): string[][] {
  try {
    // Trimming tabs would swallow empty cells where tabs part them.
    return parse(text, { ...LENIENT, delimiter, ltrim: delimiter !== "\t" });
  } catch (error) {
    if (error instanceof CsvError) throw cutOff(Number(error.records) + 1);
    throw error;
  }
}

/** Reads text parted by commas, semicolons, tabs or bars. Null where no row looks like a header. */
export function readDelimited(file: string, isHeading: IsHeading): Table | null {
  const text = file.replace(SEPARATOR_LINE, "");
  const scores = DELIMITERS.map((delimiter) => headingsWith(delimiter, text, isHeading));
  const most = Math.max(...scores);
  if (most < FEWEST_HEADINGS) return null;
  const table = toTable(parseGrid(text, DELIMITERS[scores.indexOf(most)] ?? ","), isHeading);
  if (table && endsMidRow(table, text)) throw cutOff(table.rows.at(-1)?.number ?? 1);
  return table;
}

/** The text stops with no line break, in a row shorter than the header and all the other rows. */
function endsMidRow({ header, rows }: Table, text: string): boolean {
  const last = rows.at(-1);
  if (!last || /[\r\n]\s*$/.test(text.slice(-100))) return false;
  return [header, ...rows.slice(0, -1)].every(({ cells }) => cells.length > last.cells.length);
}
