import type { Gazetteer } from "./gazetteer.ts";
import { isOverseas } from "./overseas.ts";

/** More than a suburb, a town, a council and a region have between them. */
export const MOST_WORDS_IN_RUN = 12;

/**
 * Parts names that were typed with no commas, such as "Browns Bay North Shore Auckland", the longest
 * first. Null unless every word belongs to a known name.
 */
export function namesInRun(words: string[], gazetteer: Gazetteer): string[] | null {
  if (words.length === 0) return [];
  if (words.length > MOST_WORDS_IN_RUN) return null;
  for (let end = words.length; end > 0; end--) {
    const name = words.slice(0, end).join(" ");
    if (gazetteer.named(name).length === 0 && !isOverseas(name)) continue;
    const rest = namesInRun(words.slice(end), gazetteer);
    if (rest) return [name, ...rest];
  }
  return null;
}
