import { fold } from "#domain/text/fold.ts";

// Several homes can share a street number. These words tell them apart.

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const ID = `(?:no )?(\\d+[a-z]?|[a-z]{1,2}\\d+|[a-z]|[a-z]{2}$|${COUNTS.join("|")})\\b`;

/** A word that is also found in names, such as "house", counts only at the start. */
const UNIT = new RegExp(
  `(?:\\b(?:flat|flt|unit|apartment|apt|townhouse|suite)|^(?:villa|house|shop|studio|site|terrace))(?: |(?=\\d))${ID}|^[uf] ?(\\d+)\\b`,
);
/** Lot 2 is not unit 2, so these keep their word. */
const DIVISION = new RegExp(`^(lot|section|block|stage|level)(?: |(?=\\d))${ID}`);
const POSITION =
  /^(front|rear|back|upper|lower|upstairs|downstairs|ground|top|penthouse)( (flat|unit|house|section|floor))?$/;
/** A deposited plan's number, which is given or left out at will. */
const PLAN = /\bdps? ?\d+\b/;

function idOf(word: string): string {
  return COUNTS.includes(word) ? String(COUNTS.indexOf(word) + 1) : word;
}

/** Parts "Lot 3 Flat 2 14 Rata Road" into ["lot3", "2"] and the folded rest, "14 rata road". */
export function withoutDwelling(text: string): { dwelling: string[]; rest: string } {
  const dwelling: string[] = [];
  const take = (word: string): string => {
    dwelling.push(word);
    return "";
  };
  // In "Unit #2" and "#14 Rata Road" the sign means only "number".
  const rest = fold(text.replace(/(?<!\b(?:flat|unit|apartment|apt)\.? ?)#(?=\d+\s*$)/i, " unit "))
    .replace(PLAN, "")
    .replace(POSITION, (_, position: string) => take(position))
    .replace(DIVISION, (_, kind: string, id: string) => take(kind + idOf(id)))
    .trim()
    .replace(UNIT, (_, id?: string, short?: string) => take(idOf(id ?? short ?? "")));
  return { dwelling, rest: fold(rest) };
}
