import { shortForm } from "#domain/places/short-forms.ts";
import { fold } from "#domain/text/fold.ts";

type Address = { address_line1: string; suburb: string; city: string };

const UNIT =
  /\b(?:flat|unit|apartment|apt|villa|townhouse|suite) ?(?:no )?(\d+[a-z]?|[a-z]\d*)\b|^[uf](\d+)\b/;
const STARTS_WITH_NUMBER = /^(?:no |number |lot |[a-z] ?)?\d/;
const NUMBER = /^(\d+[a-z]?|[a-z]\d*|lot)$/;

function hasName(part: string): boolean {
  return fold(part)
    .split(" ")
    .some((word) => word !== "" && !NUMBER.test(word));
}

/** The parts of a line that give its unit, number and street, without a building's or place's name. */
function streetParts(line: string): string[] {
  const parts = line.split(",").map((part) => part.trim());
  const withoutUnit = parts.map((part) => fold(part).replace(UNIT, "").trim());
  const start = withoutUnit.findIndex((part) => STARTS_WITH_NUMBER.test(part));
  const end = withoutUnit.findIndex((part, at) => at >= start && hasName(part));
  if (start < 0 || end < 0) return parts;
  return parts.filter((part, at) => (at >= start && at <= end) || UNIT.test(fold(part)));
}

/** What goes on an envelope. It leaves out whatever `streetKey` ignores, such as "care of". */
export function streetLine(line: string): string {
  return streetParts(line).join(", ");
}

/** "14 Rata St Ponsonby" repeats its suburb, but "14 Little Ponsonby" does not. */
function withoutPlace(words: string[], place: string): string[] {
  const names = fold(place).split(" ");
  const rest = words.slice(0, -names.length);
  const isRepeated = words.slice(-names.length).join() === names.join();
  return isRepeated && rest.filter(hasName).length >= 2 ? rest : words;
}

/** A letter belongs to the street number, whether it is written "14A", "14 A" or "A/14". */
function joinNumbers(words: string[]): string {
  const letters = words.filter((word) => /^[a-z]$/.test(word));
  const numbers = words.filter((word) => !letters.includes(word));
  return numbers.map((number) => number.replace(/^0+(?=\d)/, "")).join("/") + letters.join("");
}

/**
 * The same for every way of writing a unit, number and street: "Flat 2, 14 Rātā Road" and
 * "2/14 Rata Rd" both give "2/14 ratard". It starts with a space where there is no number.
 */
export function streetKey({ address_line1, suburb, city }: Address): string {
  const parts = streetParts(address_line1).map(fold);
  const unit = parts.map((part) => UNIT.exec(part)).find(Boolean);
  const text = parts.map((part) => part.replace(UNIT, "")).join(" ");
  const typed = fold(text)
    .replace(/^(no|number) (?=\d)/, "")
    .split(" ");
  const words = withoutPlace(withoutPlace(typed, city), suburb);
  const nameAt = Math.max(words.findIndex(hasName), 0);
  const numbers = [unit?.[1] ?? unit?.[2] ?? [], words.slice(0, nameAt)].flat();
  const street = words.slice(nameAt).map(shortForm).join("").replace("statehwy", "sh");
  return `${joinNumbers(numbers)} ${street}`;
}

/** Without a number, as in "Address withheld", a line does not say which home it is. */
export function isNumbered(address: Address): boolean {
  return /^\S*\d/.test(streetKey(address));
}
