/** Excel's plain CSV writes a vowel with a macron as "?". Other words can end in a question mark. */
const MAORI_WORD = /^(?:(?:wh|ng|[hkmnprtw])?[aeiou?])+s?$/i;
const PLACE_ENDING_IN_MACRON = /^(?:taup|takap|whangamat|manawat|atat|kume)\?$/i;
/** UTF-8 that was opened as Windows-1252 and saved again: a vowel with a macron, é, or ’. */
const GARBLED = /[A-Za-z][ÄÅ](?![A-Z])|Ä[«€]|Å[«Œª]|Ã[©¨]|â€|Â²/;

function hasLostLetter(word: string): boolean {
  const isInside = /\?[a-z]/.test(word) || (word === word.toUpperCase() && /\?[A-Z]./.test(word));
  return (
    word.includes("\ufffd") ||
    PLACE_ENDING_IN_MACRON.test(word) ||
    (isInside && MAORI_WORD.test(word))
  );
}

/** The first word that lost a letter when its file was saved in the wrong encoding. */
export function damagedWord(text: string): string | undefined {
  const words = text.replace(/https?:\S+/g, "").match(/[\p{L}?\ufffd]+/gu);
  return words?.find(hasLostLetter) ?? text.split(/\s/).find((word) => GARBLED.test(word));
}
