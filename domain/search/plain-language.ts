import { takeExclusions } from "./exclusions.ts";
import { compactSearch, type Search } from "./filters.ts";
import { PHRASE_RULES } from "./phrase-rules.ts";
import type { KnownPlace } from "./place-filters.ts";
import { takePlaces } from "./place-mentions.ts";

/** Stands where words were understood, so that those on either side do not run together. */
const TAKEN = "\n";

/** One who asks for "villas" wants each listing that says "villa". */
function singular(text: string): string {
  return text.replace(/\b(?:(bungalow|cottage|farm|pool|studio|villa)s|(bach)es)\b/gi, "$1$2");
}

/**
 * Reads "3 bed house in Ponsonby under 1.2m" as filters. Words that are not understood stay in
 * `q`. Only the places given are recognised.
 */
export function readPlainLanguage(text: string, places: KnownPlace[] = []): Search {
  const typed = text.replace(/\s+/g, " ").trim();
  // As in "3 bed/2 bath" and "Ponsonby/Grey Lynn".
  const spaced = typed.replace(/(?<=\p{L}{2})\/ ?/gu, " / ");
  const { left: allowed, ...exclusions } = takeExclusions(spaced, TAKEN);
  const filters: Search = exclusions;
  let rest = allowed;
  for (const { pattern, read } of PHRASE_RULES) {
    rest = rest.replace(pattern, (phrase: string, ...groups: (string | undefined)[]) => {
      const found = read(groups, filters);
      Object.assign(filters, found);
      return found ? TAKEN : phrase;
    });
  }

  const runs = rest.split(TAKEN).map((run) => run.match(/[^\s,;()]+,?/g) ?? []);
  const { left, ...placeFilters } = takePlaces(runs, places);
  const understood = compactSearch({ ...filters, ...placeFilters });
  if (runs.length === 1 && Object.keys(understood).length === 0)
    return compactSearch({ q: singular(typed) });

  return compactSearch({ ...understood, q: singular(left.join(" ").replace(/[.?!]+$/, "")) });
}
