/** Words that ask to leave out what follows, with any that may come between: "not in the ". */
export const DENIAL = String.raw`\b(?:no|not|non|nor|neither|nothing|never|without|except|excl(?:\.|ude|uding)?|avoid(?:ing)?|cannot|(?:is|are|do|does|ca|wo|must|should|would)n['’]?t|(?:other|rather) than|instead of|(?:apart|away) from|any(?:thing|where) but)[ -](?:(?:an?|any|the|in|on|of|for|to|be|too|near|want|like|need|keen|interested|looking|including) )*`;

const WORD = String.raw`(?:[^\s,;]+ )`;

/** Matches the text before a denied word, such as "no pool or ". "No stairs unit or " is not one. */
export const DENIED = `${DENIAL}(?:${WORD}{1,3}(?<!(?:house|unit|apartment) )or (?:an? |the |in )*)?`;

/**
 * Matches a type's names, unless an earlier denial may cover them, as in "not a small unit" and
 * "no high rise apartments". It does match in "no stairs unit" and "never lived in townhouses".
 */
export function unlessPartlyDenied(names: string): string {
  const afterArticle = String.raw`${DENIAL}(?<=\ban? )${WORD}{1,2}(?:${WORD}or (?:an? )?)?`;
  const beforePlural = `(?!never|non|not too)${DENIAL}${WORD}{1,2}(?=(?:${names})(?<=s))`;
  return `(?<!${afterArticle}|${beforePlural})(?:${names})`;
}

/** Also matches "away from", "out of" and "anywhere but" after their joining words are removed. */
const ANY_DENIAL = new RegExp(String.raw`${DENIAL}|\b(?:but|away|apart|out|outside) `, "i");

/** The text before its first denial, and the rest. */
export function splitAtDenial(text: string): [wanted: string, denied: string] {
  const at = ANY_DENIAL.exec(text)?.index ?? text.length;
  return [text.slice(0, at), text.slice(at)];
}
