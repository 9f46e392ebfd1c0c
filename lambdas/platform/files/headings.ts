import { fold } from "#domain/text/fold.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import type { Row } from "./delimited.ts";

function squash(heading: string): string {
  return fold(heading).replaceAll(" ", "");
}

/** The columns of a reference file. Each has the headings that it may go by, the best first. */
export class Headings<Column extends string> {
  readonly #byColumn: Record<Column, string[]>;
  readonly #known: Set<string>;

  constructor(byColumn: Record<Column, string[]>) {
    this.#byColumn = byColumn;
    this.#known = new Set(Object.values<string[]>(byColumn).flat().map(squash));
  }

  /** The length is checked first, because a cell that holds a shape can be megabytes long. */
  readonly includes = (cell: string): boolean => cell.length < 100 && this.#known.has(squash(cell));

  /** Where the column is, or -1. Throws if its heading is there twice. */
  positionOf(column: Column, header: Row): number {
    const found = header.cells.map(squash);
    const heading = this.#byColumn[column].find((each) => found.includes(squash(each)));
    if (!heading) return -1;
    const position = found.indexOf(squash(heading));
    if (position === found.lastIndexOf(squash(heading))) return position;
    throw new Problem(400, `The file has more than one ${heading} column. Delete all but one.`);
  }

  /** Reads a row's cells by column. One that the file lacks is blank, unless it is `required`. */
  cellReader(header: Row, required: Column[]): (row: Row) => Record<Column, string> {
    const missing = required.find((column) => this.positionOf(column, header) < 0);
    if (missing) {
      throw new Problem(400, `The file has no ${this.#byColumn[missing].join(" or ")} column.`);
    }
    const columns = Object.keys(this.#byColumn) as Column[];
    const positions = columns.map((column) => [column, this.positionOf(column, header)] as const);
    return ({ cells }) =>
      Object.fromEntries(positions.map(([column, at]) => [column, cells[at] ?? ""])) as Record<
        Column,
        string
      >;
  }
}

/** A cell as one line of plain text. */
export function tidy(cell: string): string {
  return cell.normalize("NFKC").replace(/[\s\p{Cc}]+/gu, " ");
}

/** An id that a spreadsheet may have taken for a number, and written as 1,009 or 1009.0. */
export function plainId(cell: string): string {
  return tidy(cell).replace(/^'?0*|[.,]0{1,2}$|[ ,.']/g, "");
}
