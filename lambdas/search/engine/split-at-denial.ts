/** Words that ask to leave out what follows, with any that may come between: "not in the ". */
const DENIAL = String.raw`\b(?:no|not|non|nor|neither|nothing|never|without|except|excl(?:\.|ude|uding)?|avoid(?:ing)?|cannot|(?:is|are|do|does|ca|wo|must|should|would)n['’]?t|(?:other|rather) than|instead of|(?:apart|away) from|any(?:thing|where) but)[ -](?:(?:an?|any|the|in|on|of|for|to|be|too|near|want|like|need|keen|interested|looking|including) )*`;

/** Also matches "away from", "out of" and "anywhere but" after their joining words are removed. */
const ANY_DENIAL = new RegExp(String.raw`${DENIAL}|\b(?:but|away|apart|out|outside) `, "i");

/** The text before its first denial, and the rest. */
export function splitAtDenial(text: string): [wanted: string, denied: string] {
  const at = ANY_DENIAL.exec(text)?.index ?? text.length;
  return [text.slice(0, at), text.slice(at)];
}
