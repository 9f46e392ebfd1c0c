import { fold } from "#domain/fold.ts";
import { compactSearch, type SearchFilters } from "./filters.ts";
import { PHRASE_RULES } from "./phrase-rules.ts";
import { type KnownPlace, takePlaces } from "./place-mentions.ts";

/** Stands where words were understood, so that those on either side do not run together. */
const TAKEN = "\n";

/** Words that only join the parts of a request. As text, each would have to be in the listing. */
export const JOINING_WORDS = new Set(
  `a about an and any anywhere are around at buy can do either find for from get have home homes i
  im in is like listing listings looking me near nearby need of on or place please priced properties
  property sale search show some something somewhere that the there to want we what which with would
  you`.split(/\s+/),
);

/**
 * Reads "3 bed house in Ponsonby under 1.2m" as filters. Words that are not understood stay in
 * `q`, as they were typed. Only the places given are recognised.
 */
export function readPlainLanguage(text: string, places: KnownPlace[] = []): SearchFilters {
  const typed = text.replace(/\s+/g, " ").trim();
  const filters: SearchFilters = {};
  let rest = typed;
  for (const { pattern, read } of PHRASE_RULES) {
    rest = rest.replace(pattern, (phrase: string, ...groups: (string | undefined)[]) => {
      const found = read(groups, filters);
      Object.assign(filters, found);
      return found ? TAKEN : phrase;
    });
  }

  const runs = rest.split(TAKEN).map((run) => run.match(/[^\s,;()]+/g) ?? []);
  const { left, ...placeFilters } = takePlaces(runs, places);
  const understood = compactSearch({ ...filters, ...placeFilters });
  if (Object.keys(understood).length === 0) return compactSearch({ q: typed });

  const words = left.filter((word) => fold(word) && !JOINING_WORDS.has(fold(word)));
  return compactSearch({ ...understood, q: words.join(" ").replace(/[.?!]+$/, "") });
}
