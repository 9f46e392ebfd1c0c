import { isInNewZealand, type Point } from "./distance.ts";

/** Takes a decimal comma and a typographic minus. NaN for anything but a plain number. */
export function readCoordinate(cell: string): number {
  const plain = cell.replace(/^'|°$/g, "").replace(/^[−–]/, "-").replace(",", ".");
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

/** The position that two cells of a file give, or the reason that they give none. */
export function readPosition(cells: { lat: string; lng: string }): Point | string {
  if (!cells.lat || !cells.lng) return "no coordinates";
  const [lat, east] = [readCoordinate(cells.lat), readCoordinate(cells.lng)];
  // LINZ counts on past 180 for the Chatham Islands.
  const position = { lat, lng: east > 180 ? Number((east - 360).toFixed(6)) : east };
  const quoted = `"${cells.lat}", "${cells.lng}"`;
  if (Number.isNaN(lat + east)) return `coordinates ${quoted} are not numbers`;
  return isInNewZealand(position) ? position : `coordinates ${quoted} are outside New Zealand`;
}
