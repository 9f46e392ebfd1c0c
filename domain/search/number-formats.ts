import {
  formatArea,
  formatDollars,
  parseAmount,
  parseArea,
  parsePlainNumber,
} from "#domain/text/quantities.ts";
import type { NumberFormat } from "./filter-types.ts";

export const DOLLARS: NumberFormat = {
  noun: "a price",
  whole: false,
  example: "850,000 or 1.2m",
  panelExample: "850,000, 850k or 1.2m",
  parse: parseAmount,
  show: formatDollars,
};

export function squareMetres(example: string): NumberFormat {
  return { noun: "an area", whole: false, example, parse: parseArea, show: formatArea };
}

/** A count or a year, which is written with no separator. */
export function wholeNumber(noun: string, example: string): NumberFormat {
  return { noun, whole: true, example, parse: parsePlainNumber, show: String };
}
