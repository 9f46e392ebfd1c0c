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
