import { joined, type Phrase } from "./meaning.ts";

/** A phrase that says something, with how it is tied to the one before and whether it is refused. */
export type Wish = Phrase & {
  /** The strongest joining word before it. It is "gap" where only fillers come between. */
  join: "or" | "and" | "comma" | "gap" | "none";
  /** The words that refuse it, such as "not in". */
  denial?: string;
};

const JOINS = ["none", "gap", "comma", "and", "or"] as const;

/** People seldom refuse these, so "no units, house or townhouse" asks for a house. */
const USUALLY_WANTED = ["house", "freehold"];
const ALLOWS = ["ok", "okay", "fine"];
const MARKS_WANTED = ["only", ...ALLOWS];
/** After these the sentence turns to what is wanted, as in "no pool but a spa". */
const ENDS_DENIAL = ["but", "with", "want", "need", "must", "prefer", "looking"];

type Item = Wish & { ownDenial?: Phrase; isMarkedWanted?: boolean };

/** "Cross lease OK" asks for no tenure, but "freehold or cross lease OK" asks for one of two. */
function isOnlyAllowed(item: Item | undefined, key: string): boolean {
  const isTerms = item?.kind === "options" && item.filter !== "propertyType";
  return isTerms && ALLOWS.includes(key) && !item.ownDenial && item.join !== "or";
}

/** Drops the small words, noting on each phrase that remains what they said of it. */
function itemsOf(phrases: Phrase[]): Item[] {
  const items: Item[] = [];
  let join: Wish["join"] = "none";
  let denial: Phrase | undefined;
  let hasTurned = false;
  for (const phrase of phrases) {
    const { kind, key, text } = phrase;
    const last = items.at(-1);
    const isAboutLast = join === "none" || join === "gap";
    if (kind === "late denial" && last && isAboutLast) {
      last.ownDenial = { ...phrase, kind: "denial", text: "no" };
    } else if (kind === "late indifference" || isOnlyAllowed(last, key)) {
      // Its alternatives go with it.
      const first = items.findLastIndex((item) => item.join !== "or");
      if (isAboutLast) items.splice(Math.max(0, first));
    } else if (kind === "denial" || kind === "late denial" || kind === "indifference") {
      denial = phrase;
    } else if (kind === "or" || kind === "and" || kind === "comma") {
      if (JOINS.indexOf(kind) > JOINS.indexOf(join)) join = kind;
      // The "No" of "No, in Nelson" refuses nothing.
      denial = undefined;
    } else if (kind === "filler") {
      if (last && MARKS_WANTED.includes(key) && join === "none") last.isMarkedWanted = true;
      if (join === "none") join = "gap";
      if (denial) denial = { ...denial, text: `${denial.text} ${text}` };
      else hasTurned ||= ENDS_DENIAL.includes(key);
    } else if (
      kind === "word" &&
      join === "none" &&
      !denial &&
      last?.kind === "word" &&
      last.ownDenial
    ) {
      // Refused words hold together, so "no high rise" does not refuse every "rise".
      items.splice(-1, 1, { ...last, ...joined([last, phrase]), kind });
    } else {
      items.push({ ...phrase, join, ownDenial: denial, isMarkedWanted: hasTurned });
      [join, denial, hasTurned] = ["none", undefined, false];
    }
  }
  return items;
}

const isWords = ({ kind }: Phrase): boolean => kind === "word" || kind === "term";
const isType = (item: Phrase): boolean => item.kind === "options" && item.filter === "propertyType";
const isPluralType = (item: Phrase): boolean => isType(item) && item.key.endsWith("s");

/** Whether the denial of one option reaches the next, as it does in "no units, flats or land". */
function reachesOption(before: Item, item: Item, later: Item[]): boolean {
  // "No leasehold units" is not a list, and nor is "no auctions freehold".
  if (item.join === "none" || item.join === "gap") {
    if (!isPluralType(before) || !isType(item)) return false;
  }
  const listEnd = later.findIndex((each) => each.kind !== "options" || each.ownDenial);
  const rest = listEnd < 0 ? later : later.slice(0, listEnd);
  const choicesEnd = rest.findIndex(({ join }) => join !== "or");
  const choices = [item, ...(choicesEnd < 0 ? rest : rest.slice(0, choicesEnd))];
  const isWanted = (each: Item): boolean =>
    Boolean(each.isMarkedWanted) ||
    (each.kind === "options" && each.options.some((option) => USUALLY_WANTED.includes(option)));
  if (choices.some(isWanted)) return false;
  const isAlike = !isType(item) || (isPluralType(item) && isType(before));
  return isAlike || [item, ...rest].some(({ join }) => join === "or" || join === "and");
}

const MOST_LISTED = 8;

function reaches(before: Item, item: Item, later: Item[]): boolean {
  if (before.kind === "place") {
    return item.kind === "place" && item.join !== "gap" && !item.isMarkedWanted;
  }
  if (item.kind === "place") return false;
  if (item.join === "or") return true;
  if (before.kind === "options" && item.kind === "options")
    return reachesOption(before, item, later);
  // "No pool, spa or deck" is a list, but "no pool, garage" asks for a garage.
  return isWords(before) && isWords(item) && item.join === "comma" && later[0]?.join === "or";
}

/** The phrases that say something, each marked if a denial reaches it. */
export function wishesOf(phrases: Phrase[]): Wish[] {
  const items = itemsOf(phrases);
  let denial: Phrase | undefined;
  return items.flatMap((item, at) => {
    const before = items[at - 1];
    const isReached =
      denial && before && reaches(before, item, items.slice(at + 1, at + MOST_LISTED));
    denial = item.ownDenial ?? (isReached ? denial : undefined);
    if (denial?.kind === "indifference") return [];
    // "Not a small unit" refuses only some units, which no filter can say.
    const isQualified =
      item.kind === "options" && / (small|big|large|huge|little)$/.test(denial?.text ?? "");
    const wish: Wish = isQualified ? { ...item, kind: "unusable" } : item;
    return { ...wish, denial: denial?.text };
  });
}
