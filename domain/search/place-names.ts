import { DISTRICTS, namesOf } from "#domain/places/districts.ts";
import { type Phrase, toPhrase } from "./words.ts";

/** Nicknames, and Māori names that no suburb shares. */
const OTHER_NAMES: Record<string, string[]> = {
  Auckland: ["Akl", "Tāmaki Makaurau"],
  "Bay of Plenty": ["BOP"],
  Christchurch: ["Chch", "Ōtautahi"],
  "Coromandel Peninsula": ["Coromandel"],
  Dunedin: ["Dunners", "Ōtepoti"],
  Gisborne: ["Gizzy", "Tūranganui-a-Kiwa"],
  Hamilton: ["Kirikiriroa"],
  Invercargill: ["Invers"],
  "Palmerston North": ["Palmy", "Palmy North", "Palmy Nth", "Te Papaioea"],
  "Point Chevalier": ["Pt Chev", "Point Chev"],
  Queenstown: ["Qtown"],
  Tauranga: ["Tga"],
  Wellington: ["Welly", "Wgtn", "Pōneke", "Te Whanganui-a-Tara"],
};

const USUAL_NAMES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([usual, others]) =>
    others.map((other) => [toPhrase(other).folded, usual]),
  ),
);

const ALIASES = [
  ...USUAL_NAMES,
  ...DISTRICTS.flatMap((usual) =>
    namesOf(usual).map((name) => [toPhrase(name).folded, usual] as const),
  ),
];
/** With fewer letters, anyone typing Ōtaki would be offered Christchurch (Ōtautahi). */
const LEAST_ALIAS_LETTERS = 4;

/** The keys of the places with another name that starts this way, as "the hu" starts The Hutt. */
export function namesBegunBy({ folded }: Phrase): Set<string> {
  if (folded.length < LEAST_ALIAS_LETTERS) return new Set();
  const begun = ALIASES.filter(([alias]) => alias.startsWith(folded));
  return new Set(begun.map(([, usual]) => toPhrase(usual).key));
}

const SHORT_WORDS = new Map([
  ["cbd", "central"],
  ["nth", "north"],
  ["pt", "point"],
  ["sth", "south"],
]);

/** The name that a listing would give to "Chch" or "Te Atatū Sth". Null where it is the same. */
export function usualName({ folded }: Phrase): Phrase | null {
  const name =
    USUAL_NAMES.get(folded) ?? folded.replace(/\S+/g, (word) => SHORT_WORDS.get(word) ?? word);
  return name === folded ? null : toPhrase(name);
}
