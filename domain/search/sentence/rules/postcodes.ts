import { type Meaning, sets } from "#domain/search/sentence/meaning.ts";
import type { Rule } from "#domain/search/sentence/patterns.ts";

export const POSTCODE_RULES: Rule<Meaning>[] = [
  [
    "[postcode|post code|zip] <number>",
    ({ words }) => {
      const postcode = words.at(-1) ?? "";
      return /^\d{4}$/.test(postcode) ? sets({ postcode: [postcode] }) : null;
    },
  ],
];
