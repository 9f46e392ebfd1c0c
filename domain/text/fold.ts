/**
 * Reduces text to lower-case words parted by single spaces, with no macrons, apostrophes or
 * punctuation, so that "Ōtāhuhu" equals "otahuhu" and "Arthur’s" equals "arthurs".
 */
export function fold(text: string): string {
  return text
    .replace(/['’‘ʻʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
