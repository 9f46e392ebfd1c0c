import { DENIAL } from "./denial.ts";
import type { SearchFilters } from "./filters.ts";
import { FLATS, TENURE_NAMES, TYPE_NAMES } from "./option-names.ts";

const NAMES = [...TENURE_NAMES, ...TYPE_NAMES].map(([, names]) => names).join("|");
const NAME = String.raw`(?:${NAMES}|flats|(?<=a )flat(?! (?:section|land|site)))(?![\p{L}\p{N}])`;
/** A bare space joins only after a plural, since "no leasehold units" is not a list. */
const JOIN = "(?:,? (?:and / or|n?or|and|&|/) |, ?|(?<=s) )(?:an? |any )?";

/** A denial and its list. The last group catches an ending that marks a wish, as in "houses only". */
const LIST = new RegExp(
  String.raw`${DENIAL}(${NAME}(?:${JOIN}${NAME})*)((?: ${NAME})?(?: is| are)? (?:only|ok|okay|fine)\b(?! ${NAME}))?`,
  "giu",
);
const ITEM = new RegExp(`(.*?)(${NAME})`, "giu");

/** People seldom refuse these, so "no units, house or townhouse" is read as asking for a house. */
const USUALLY_WANTED = /^(?:houses?|freehold|fee simple)$/i;

type Item = { join: string; name: string };

function optionsNamed<Option>(options: [Option, string][], items: Item[]): Option[] {
  return items.flatMap(({ name }) =>
    options.flatMap(([option, names]) =>
      RegExp(`^(?:${names})$`, "i").test(name) ? [option] : [],
    ),
  );
}

const isTenure = (item: Item): boolean => optionsNamed(TENURE_NAMES, [item]).length > 0;
const followsOr = ({ join }: Item): boolean => /or|\//i.test(join);
const closesList = (item: Item): boolean => followsOr(item) || /and|&/i.test(item.join);

/** Whether the denial reaches this item from the one before. */
function isRefused(before: Item, item: Item, later: Item[], endsWanted: boolean): boolean {
  if (followsOr(item)) return true;
  const choicesEnd = later.findIndex((each) => !followsOr(each));
  const choices = [item, ...(choicesEnd < 0 ? later : later.slice(0, choicesEnd))];
  if (choices.some(({ name }) => USUALLY_WANTED.test(name))) return false;
  if (endsWanted && choicesEnd < 0) return false;
  const isAlike = isTenure(item) || (/s$/i.test(item.name) && !isTenure(before));
  return isAlike || [item, ...later].some(closesList);
}

/** Reads each list such as "no units, apartments or leasehold", and puts `mark` in its place. */
export function takeExclusions(
  text: string,
  mark: string,
): Pick<SearchFilters, "excludePropertyType" | "excludeTenure"> & { left: string } {
  const refused: Item[] = [];
  const left = text.replace(LIST, (_: string, list: string, ending: string | undefined) => {
    // "Flat" counts as a type only after "a". The denial consumed that word, so it is put back.
    const items = [...`a ${list}`.matchAll(ITEM)].map(([, join = "", name = ""]) => ({
      join,
      name,
    }));
    const end = items.findIndex((item, i) => {
      const before = items[i - 1];
      return before && !isRefused(before, item, items.slice(i + 1), ending !== undefined);
    });
    const wanted = end < 0 ? [] : items.splice(end);
    refused.push(...items);
    // "Only" is dropped, or it would become a word to search for.
    const last = ending?.replace(/(?: is| are)? \w+$/i, "") ?? "";
    return `${mark}${wanted.map(({ name }) => name).join(", ")}${last}`;
  });
  const flats = optionsNamed([[FLATS, "flats?"]], refused).flat();
  return {
    excludePropertyType: [...new Set([...optionsNamed(TYPE_NAMES, refused), ...flats])],
    excludeTenure: [...new Set(optionsNamed(TENURE_NAMES, refused))],
    left,
  };
}
