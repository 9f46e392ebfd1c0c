import { PhraseList } from "./phrase-list.ts";
import { BREAK } from "./stems.ts";
import { termLengthAt } from "./terms.ts";

// Finds the words of a text that do not say that the home has the thing.

/** The home lacks what follows. */
const DENIALS = new PhraseList(`no, not, non, nor, neither, without, never, isn't, aren't, lacks,
  doesn't have, don't have, not have, doesn't include, not include, doesn't allow, not allow,
  doesn't need, not need, no need for, no room for, no space for, instead of`);

/** What follows is only something that the buyer could add. */
const POSSIBILITIES = new PhraseList(`room for, space for, scope for, potential for, plans for,
  consent for, consented for, provision for, wired for, enough for, site for, spot for,
  possibility of, option of, add a, add an, add your, adding a, adding an, build a, build an,
  build your, building a, install a, install an, put in a, create a, create an`);

/** Room for one of these is just what a buyer who asks for it wants. */
const WANTS_ROOM = new PhraseList(`boat, caravan, campervan, camper, motorhome, trailer, truck, car,
  vehicle, parking, horse, pony, dog, pet, chickens, sheep, stock, kids, children, family, guests,
  entertaining, storage, subdivision, development`);

/** These may stand between a denial and the thing denied. */
const DESCRIBING_WORDS =
  new PhraseList(`a, an, any, the, your, own, even, longer, future, potential,
  possible, proposed, new, big, large, small, huge, decent, good, full, size, sized, second, extra,
  additional, separate, private, heated, swimming, lap, plunge, in ground, inground, indoor, outdoor,
  internal, single, double, triple, ongoing, suitable for`);

/** The home lacks what comes just before. */
const LATE_DENIALS = new PhraseList(`not included, not allowed, not permitted, not available,
  is not included, are not allowed, are not permitted, has been removed`);

/** The answer in a list of facts, such as "Pool: no". */
const ANSWERS_NO = new PhraseList(": no., : none.");

/** Phrases whose words do not name what they seem to. */
const LOOKALIKES = new PhraseList(`pool table, pool sized, pool potential, car pool, rock pool,
  public pool, community pool, local pool, public swimming pool, community swimming pool,
  local swimming pool, paddling pool, spa bath, garage sale, crib wall, seaview road, seaview terrace, seaview avenue, view road,
  view avenue`);

/** Phrases whose last word alone misleads: a spa pool is a spa, and no pool. */
const LOOKALIKE_ENDS = new PhraseList("spa pool");

/** Few words start any of those phrases, so most are passed over with one look-up. */
const FIRST_STEMS = new Set(
  [DENIALS, POSSIBILITIES, LATE_DENIALS, ANSWERS_NO, LOOKALIKES, LOOKALIKE_ENDS].flatMap(
    ({ firstStems }) => firstStems,
  ),
);

/** Where the thing named from `start` ends, with its alternatives, as in "a heated pool or spa". */
function endOfThing(stems: string[], start: number): number {
  let at = start;
  while (!termLengthAt(stems, at) && DESCRIBING_WORDS.lengthAt(stems, at)) {
    at += DESCRIBING_WORDS.lengthAt(stems, at);
  }
  if ((stems[at] ?? BREAK) === BREAK) return at;
  const end = at + (termLengthAt(stems, at) || 1);
  // In "no pool, spa or sauna", only the "or" shows that the comma did not end the denial.
  const listGoesOn = stems[end] === BREAK && stems[end + 1 + termLengthAt(stems, end + 1)] === "or";
  return stems[end] === "or" || listGoesOn ? endOfThing(stems, end + 1) : end;
}

/** The stems that are denied by a phrase that starts at `at`. */
function deniedBy(stems: string[], at: number): [from: number, to: number] | undefined {
  const lookalike = LOOKALIKES.lengthAt(stems, at);
  if (lookalike) return [at, at + lookalike];
  const end = at + LOOKALIKE_ENDS.lengthAt(stems, at);
  if (end > at) return [end - 1, end];
  if (LATE_DENIALS.lengthAt(stems, at)) return [Math.max(0, at - 1), at];
  if (ANSWERS_NO.lengthAt(stems, at)) {
    const label = stems.lastIndexOf(BREAK, at - 1) + 1;
    // A longer clause is no label, and what follows it may be "No. 12".
    return at - label <= (termLengthAt(stems, label) || 1) ? [label, at] : undefined;
  }
  const denial = DENIALS.lengthAt(stems, at);
  const from = at + (denial || POSSIBILITIES.lengthAt(stems, at));
  if (from === at) return undefined;
  const to = endOfThing(stems, from);
  return denial || !WANTS_ROOM.endsAt(stems, to) ? [from, to] : undefined;
}

/** Folding strips this mark, so a visitor cannot type one. */
export const DENIED = "!";

/** The stems, with `DENIED` before each one that the text denies or uses in another sense. */
export function markDenials(stems: string[]): string[] {
  const marked = stems.slice();
  stems.forEach((stem, start) => {
    const span = FIRST_STEMS.has(stem) && deniedBy(stems, start);
    if (!span) return;
    for (let at = span[0]; at < span[1]; at++) {
      if (stems[at] !== BREAK) marked[at] = DENIED + stems[at];
    }
  });
  return marked;
}
