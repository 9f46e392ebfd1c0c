import { readPlainLanguage } from "#domain/search/plain-language.ts";
import { literal } from "./words.ts";

const NEGATING_PHRASE = /\b((other|rather) than|(apart|away|far) from|instead of|any\w* but)\b/i;
/** "No 5" and "No. 5" are street numbers. */
const NEGATING_WORD =
  /\b(no(?!\.? \d)|not|non|nor|neither|never|nothing|nowhere|without|except|exclud\w+|avoid\w*|outside|hate|cannot|\w+n['’]t|(do|ca|is|are)nt)\b/i;
/** The "No" of "No, in Dunedin" is about the last answer, and leaves nothing out. */
const DISAGREEMENT = /^no(pe)?[,.!] */i;

export function withoutDisagreement(question: string): string {
  return question.replace(DISAGREEMENT, "");
}

/** The words that ask to leave something out. The parser reads a few itself: "not over $900k". */
export function negationIn(question: string): string | undefined {
  const unread = readPlainLanguage(question).q ?? "";
  return (NEGATING_PHRASE.exec(question) ?? NEGATING_WORD.exec(unread))?.[0];
}

export function cannotExclude(negation: string): string {
  return `I'm the offline assistant and can't follow “${literal(negation)}”, so I haven't searched. Tell me what you do want, as in “freehold house in Dunedin under $700k”.`;
}
