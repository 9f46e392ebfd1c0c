import { LIMITS } from "#domain/limits.ts";
import { optionLabel } from "#domain/listings/options.ts";
import { chipsOf } from "#domain/search/chips.ts";
import { NO_PLACE, withTypedFilters } from "#domain/search/combine.ts";
import { compactSearch, placesSought, type Sort } from "#domain/search/filters.ts";
import { JOINING_WORDS } from "#domain/search/joining-words.ts";
import { fold } from "#domain/text/fold.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import type { ListingFacts } from "#lambdas/assistant/tools/read-listing.ts";
import type { SearchInput, SearchResult } from "#lambdas/assistant/tools/search-listings.ts";
import { negationIn } from "./negation.ts";
import { counted, joined, listOf, literal, typeName } from "./words.ts";

/** What people say to an assistant but would not type in a search box. */
const CHATTER = new Set(
  `actually afford after again allow allows also am anything area available be budget but buying
  cheers city cost could currently does family good got has hello help hey hi how id ideally instead
  interested it its ive just kia know let lets list look love make many more much my nice now
  ok okay one ones only options ora other others our over places possible prefer preferably price really
  right same see should so start tell thank thanks them then these they this those try us
  where your`.split(/\s+/),
);

const ORDERS: Partial<Record<Sort, string>> = {
  price_asc: "cheapest first",
  price_desc: "dearest first",
  newest: "newest first",
};

const REFINES =
  /^(and|but|only|just|with|now|make it)\b|\b(what|how) about\b|\b(instead|th[eo]se|more$)\b/i;
export const SIMILAR = /\b(similar|like (this|it))\b/i;
const STARTS_AFRESH = /\b(start (again|over)|anywhere)\b/i;
const ASKS_FOR_HOMES = /\b(homes?|propert(y|ies)|listings?|for sale|find|show|looking)\b/i;
/** The parser knows only places that have homes for sale. Another stays as words. */
const NAMES_A_PLACE = /\b(in \p{L}|about \p{Lu})/u;

/** Through the site's own endpoint, which knows the places that have homes for sale. */
async function interpret(question: string, origin: string): Promise<SearchInput> {
  const text = question.replace(/\bclose to\b/gi, "near").slice(0, LIMITS.searchText);
  const answer = await fetch(`${origin}/api/interpretation?${new URLSearchParams({ q: text })}`);
  if (!answer.ok) throw new Error(`The search's parser answered ${answer.status}`);
  const { filters }: { filters: SearchInput } = await answer.json();
  const words = (filters.q?.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’/-]*/gu) ?? []).filter(
    (word) => !JOINING_WORDS.has(fold(word)) && !CHATTER.has(fold(word)),
  );
  return compactSearch({ ...filters, q: words.join(" ") });
}

function namesPlace(search: SearchInput, question: string): boolean {
  return placesSought(search).length > 0 || Boolean(search.q && NAMES_A_PLACE.test(question));
}

/** As the search box does, except that earlier words last until the place changes. */
function refine(earlier: SearchInput, next: SearchInput, question: string): SearchInput {
  const search = namesPlace(next, question)
    ? withTypedFilters({ ...earlier, ...NO_PLACE }, next)
    : withTypedFilters(earlier, { q: earlier.q, ...next });
  return compactSearch(search);
}

/** Homes like this one, within any place, price or size that the question adds. */
export async function searchForSimilar(
  { city, property_type, beds }: ListingFacts,
  question: string,
  origin: string,
): Promise<SearchInput> {
  const alike = { city: [city], propertyType: [property_type], beds: beds ?? 0 };
  return refine(alike, await interpret(question.replace(SIMILAR, ""), origin), question);
}

/** The search that the last question asks for, building on those before it. Null for none. */
export async function searchFor(questions: string[], origin: string): Promise<SearchInput | null> {
  const question = questions.at(-1);
  if (!question || negationIn(question)) return null;
  const next = await interpret(question, origin);
  const { q, ...filters } = next;
  const isRefinement = REFINES.test(question);
  const isBareWords = q && !question.includes("?") && question.split(" ").length <= 3;
  const isSearch =
    Object.keys(filters).length > 0 ||
    ASKS_FOR_HOMES.test(question) ||
    (q && isRefinement) ||
    isBareWords;
  if (!isSearch) return null;

  // One condition by itself, such as "4 bedrooms" or "Dunedin?", changes the search before it.
  // A list of exclusions counts as one condition.
  const conditions = new Set(Object.keys(next).map((name) => name.replace(/^exclude.*/, ""))).size;
  const standsAlone =
    conditions !== 1 || (namesPlace(next, question) && ASKS_FOR_HOMES.test(question));
  if (STARTS_AFRESH.test(question) || (standsAlone && !isRefinement)) return next;
  for (let count = questions.length - 1; count > 0; count--) {
    const earlier = await searchFor(questions.slice(0, count), origin);
    if (earlier) return refine(earlier, next, question);
  }
  return next;
}

/** "houses in Wellington with 3+ bedrooms, up to $900,000" */
function inWords(search: SearchInput, isOne: boolean): string {
  const { minPrice, maxPrice, includeUnpriced, beds, baths, tenure, q, ...rest } = search;
  const { propertyType, excludePropertyType = [], excludeTenure = [], ...others } = rest;
  const plural = (noun: string): string =>
    noun.replace(/^block|y$|(?<!land)$/, (end) => (end === "y" ? "ies" : `${end}s`));
  const nouns = propertyType?.map(typeName) ?? ["home"];
  const place = listOf(placesSought(search), "or");
  const rooms = listOf([beds && `${beds}+ bedrooms`, baths && `${baths}+ bathrooms`]);
  const price = joined([
    minPrice && `from ${formatDollars(minPrice)}`,
    maxPrice && `up to ${formatDollars(maxPrice)}`,
  ]);
  const homes = joined([
    tenure && optionLabel(tenure).toLowerCase(),
    listOf(isOne ? nouns : nouns.map(plural), "or"),
    place && `in ${literal(place)}`,
    rooms && `with ${rooms}`,
    q && `mentioning “${literal(q)}”`,
  ]);
  const excluded = [
    ...excludePropertyType.map((type) => plural(typeName(type))),
    ...excludeTenure.map((each) => optionLabel(each).toLowerCase()),
  ];
  const leftOut = excluded.length > 0 && `leaving out ${listOf(excluded)}`;
  // Any other filter is told in the words of its chip.
  const chips = chipsOf({ ...compactSearch(others), ...NO_PLACE }).map(({ label }) =>
    label.replace(/^./, (initial) => initial.toLowerCase()),
  );
  return joined([homes, price, leftOut, ...chips], ", ");
}

export function reportSearch(search: SearchInput, result: SearchResult): string {
  const { total, shown_as_cards: shown, did_you_mean } = result;
  const unpriced = counted(result.left_out_for_having_no_price, "home");
  const leftOut = unpriced && `I left out ${unpriced} with no price.`;
  if (shown.length === 0) {
    const advice = did_you_mean
      ? `Did you mean ${literal(did_you_mean)}?`
      : `Try ${search.q ? `again without “${literal(search.q)}”, or with ` : ""}a wider area or a higher price.`;
    return joined([`I found no ${inWords(search, false)}.`, leftOut, advice]);
  }
  const order = search.sort && ORDERS[search.sort];
  const which =
    total > shown.length
      ? `Here ${shown.length === 1 ? "is" : "are"} ${shown.length} of them`
      : "Here they are";
  return joined([
    `I found **${total}** ${inWords(search, total === 1)}.`,
    leftOut,
    total === 1 ? "Here it is." : `${joined([which, order], ", ")}.`,
  ]);
}
