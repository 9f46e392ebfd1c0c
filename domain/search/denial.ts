/** Words that ask to leave out what follows, with any that may come between: "not in the ". */
export const DENIAL = String.raw`\b(?:no|not|non|nor|neither|nothing|never|without|except|excl(?:\.|ude|uding)?|avoid(?:ing)?|cannot|(?:is|are|do|does|ca|wo|must|should|would)n['’]?t|(?:other|rather) than|instead of|(?:apart|away) from|any(?:thing|where) but)[ -](?:(?:an?|any|the|in|on|of|for|to|be|too|near|want|like|need|keen|interested|looking|including) )*`;

const WORD = String.raw`(?:[^\s,;]+ )`;

/** Ends text whose next word is denied: "no pool or ", but not "no stairs unit or ". */
export const DENIED = `${DENIAL}(?:${WORD}{1,3}(?<!(?:house|unit|apartment) )or (?:an? |the |in )*)?`;

/**
 * A type that may be refused along with the words before it, as in "not a small unit" and "no
 * high rise apartments". In "no stairs unit" and "never lived in townhouses" it is wanted.
 */
export function unlessPartlyDenied(names: string): string {
  const afterArticle = String.raw`${DENIAL}(?<=\ban? )${WORD}{1,2}(?:${WORD}or (?:an? )?)?`;
  const beforePlural = `(?!never|non|not too)${DENIAL}${WORD}{1,2}(?=(?:${names})(?<=s))`;
  return `(?<!${afterArticle}|${beforePlural})(?:${names})`;
}

/** With what is left of "away from", "out of" and "anywhere but" once joining words have gone. */
const ANY_DENIAL = new RegExp(String.raw`${DENIAL}|\b(?:but|away|apart|out|outside) `, "i");

/** The text before its first denial, and the rest. */
export function splitAtDenial(text: string): [wanted: string, denied: string] {
  const at = ANY_DENIAL.exec(text)?.index ?? text.length;
  return [text.slice(0, at), text.slice(at)];
}
