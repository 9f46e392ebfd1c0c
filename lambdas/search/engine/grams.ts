import { addRow, allRows, keepOnly, listRows, rowSetLength } from "./row-set.ts";

// Finds a term in the vocabulary without reading all of it. Each letter and each pair of letters
// is hashed to a bucket, and each bucket has one bit for every word.

const BUCKETS = 256;

function bucketOf(first: number, second = 0): number {
  return (first * 37 + second) % BUCKETS;
}

function bucketSet(gramWords: Uint32Array, bucket: number): Uint32Array {
  const length = gramWords.length / BUCKETS;
  return gramWords.subarray(bucket * length, (bucket + 1) * length);
}

export function indexGrams(words: string[]): Uint32Array {
  const bits = rowSetLength(words.length) * 32;
  const gramWords = new Uint32Array((BUCKETS * bits) / 32);
  words.forEach((text, word) => {
    for (let at = 0; at < text.length; at++) {
      const letter = text.charCodeAt(at);
      addRow(gramWords, bucketOf(letter) * bits + word);
      if (at > 0) addRow(gramWords, bucketOf(text.charCodeAt(at - 1), letter) * bits + word);
    }
  });
  return gramWords;
}

/** Every word that holds the term, and a few that do not, in ascending order. */
export function candidateWords(gramWords: Uint32Array, count: number, term: string): Uint32Array {
  const words = allRows(count);
  keepOnly(words, bucketSet(gramWords, bucketOf(term.charCodeAt(0))));
  for (let at = 1; at < term.length; at++) {
    keepOnly(words, bucketSet(gramWords, bucketOf(term.charCodeAt(at - 1), term.charCodeAt(at))));
  }
  return listRows(words);
}
