import { foldedWords } from "./words.ts";

/** Stands where a sentence, a clause or a line ends. No phrase runs across it. */
export const BREAK = ".";

/** Each word is read as the first of its group. */
const SAME_WORDS = `street st saint, road rd, avenue ave, terrace tce, crescent cres, mount mt,
  point pt, storey story, harbour harbor, centre center, one 1, two 2, three 3, four 4, five 5`;

/** A stop or comma in "1.5", "1,000" or "Mt. Eden" ends nothing, and nor does a hyphen in a word. */
const BREAKS =
  /[;:!?()[\]|•·*\n—]|(?<!\d|\b(?:mt|st|pt))[.,]|(?<=\d)[.,](?!\d)|(?<!\S)[-–]|[-–](?!\S)/i;

/** The same for a word's singular and its plural. It need not be a word itself. */
function withoutPlural(word: string): string {
  const isPlural = word.length > 3 && /[^su]s$/.test(word) && word !== "news";
  // "Porches" loses its e, so "niche" must too, and "movie" must end as "balconies" does.
  return (isPlural ? word.slice(0, -1) : word)
    .replace(/(?<=..(?:s|x|ch|sh))e$/, "")
    .replace(/(?<=..)ie$/, "y");
}

const USUAL_WORDS = new Map(
  SAME_WORDS.split(",").flatMap((group) => {
    const stems = foldedWords(group).map(withoutPlural);
    return stems.map((stem) => [stem, stems[0] ?? stem]);
  }),
);

function stemOf(word: string): string {
  const stem = withoutPlural(word);
  return USUAL_WORDS.get(stem) ?? stem;
}

/** The words of a text in the form that is compared, with a `BREAK` between its clauses. */
export function stemsOf(text: string): string[] {
  return text.split(BREAKS).flatMap((clause, i) => {
    const stems = foldedWords(clause.replace(/[&+]/g, " and ")).map(stemOf);
    return i > 0 ? [BREAK, ...stems] : stems;
  });
}

/** The parts of a text between its breaks, leaving out any that has no words. */
export function clausesOf(text: string): string[] {
  return text.split(BREAKS).filter((clause) => foldedWords(clause).length > 0);
}
