import { fold } from "#domain/text/fold.ts";

// Words that mean the same share a symbol. Folding strips symbols, so a visitor cannot type one.
const SYMBOLS = new Map([
  ["mt", "^"],
  ["mount", "^"],
  ["st", "$"],
  ["saint", "$"],
  ["street", "$"],
  ["rd", "="],
  ["road", "="],
]);

export function symbolOf(foldedWord: string): string | undefined {
  return SYMBOLS.get(foldedWord);
}

export function foldedWords(text: string): string[] {
  const folded = fold(text);
  return folded ? folded.split(" ") : [];
}

/** Text in the two forms that are compared. "Mt Eden" and "Mount Eden" have the same `key`. */
export type Phrase = { folded: string; key: string };

export function toPhrase(text: string): Phrase {
  const words = foldedWords(text);
  return { folded: words.join(" "), key: words.map((word) => symbolOf(word) ?? word).join(" ") };
}

/** A part that is all punctuation matches nothing, so "*" is not a wildcard. */
export function phraseContains(whole: Phrase, part: Phrase): boolean {
  if (part.folded === "") return false;
  const hasSymbol = part.key.length < part.folded.length;
  return whole.folded.includes(part.folded) || (hasSymbol && whole.key.includes(part.key));
}
