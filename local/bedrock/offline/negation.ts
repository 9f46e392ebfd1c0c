import { roughReading } from "./reading.ts";
import { literal } from "./words.ts";

const NEGATION =
  /^((other|rather) than|(apart|away|far) from|instead of|out of|any\w* but|no|not|non|neither|never|nothing|without|except|excl\w*|avoid\w*|outside|hate|cannot|\w+n['’]t|(do|ca|is|are)nt)\b/i;
/** The "No" of "No, in Dunedin" is about the last answer, and leaves nothing out. */
const DISAGREEMENT = /^no(pe)?[,.!] */i;

export function withoutDisagreement(question: string): string {
  return question.replace(DISAGREEMENT, "");
}

/** The words that ask to leave out something that no filter can, as in "not 2 bedrooms". */
export function negationIn(question: string): string | undefined {
  return roughReading(question).setAside.flatMap((words) => NEGATION.exec(words)?.[0] ?? [])[0];
}

export function cannotExclude(negation: string): string {
  return `I'm the offline assistant and can't follow “${literal(negation)}”, so I haven't searched. Tell me what you do want, as in “freehold house in Dunedin under $700k”.`;
}
