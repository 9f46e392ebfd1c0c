import { Grammar, type Match, type Rule } from "./patterns.ts";
import type { Quantity, Token, Unit } from "./tokens.ts";

const MILLION = "million|millions|mil|mill|mils|mn|mio";
const ACRE = "acre|acres|ac";
const HECTARE = "hectare|hectares|ha|hect";
const METRES = "m|metre|metres|meter|meters|mtr|mtrs";

const UNIT_NAMES: [Unit, string][] = [
  ["thousand", "(k|grand|thousand|thou)"],
  ["million", `(${MILLION})`],
  ["m", `(${METRES})`],
  ["sqm", "(m2|sqm|sqms|msq|sm|sq|squares)"],
  ["sqm", `(sq|sqr|square) (${METRES})`],
  ["sqm", `(${METRES}) (sq|square|squared)`],
  ["hectare", `(${HECTARE})`],
  ["acre", `(${ACRE})`],
];

/** The units that people ask for one of, or half of. */
const WHOLES: [Unit, string][] = [
  ["million", "(million|mil|mill)"],
  ["hectare", "(hectare)"],
  ["acre", "(acre)"],
];

const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const THOUSAND = "k|grand|thousand";

/** "Seven fifty" and "seven hundred and twenty five", which a price reads as thousands. */
function inHundreds({ values: [hundreds = 0, ones = 0], words }: Match): Quantity {
  const tens = TENS.findIndex((ten) => words.includes(ten)) + 2;
  return { value: hundreds * 100 + tens * 10 + ones };
}

const QUANTITIES = new Grammar<Quantity>([
  ["$ <number>", ({ values: [value = 0] }) => ({ value })],
  ["<number> (dollars|bucks|nzd)", ({ values: [value = 0] }) => ({ value })],
  ...UNIT_NAMES.map(
    ([unit, names]): Rule<Quantity> => [
      `[$] <number> [+] ${names} [dollars]`,
      ({ values: [value = 0] }) => ({ value, unit }),
    ],
  ),
  ...UNIT_NAMES.map(
    ([unit, names]): Rule<Quantity> => [
      `<count> and a half ${names}`,
      ({ values: [value = 0] }) => ({ value: value + 0.5, unit }),
    ],
  ),
  [`<count> hundred [${THOUSAND}]`, ({ values: [value = 0] }) => ({ value: value * 100 })],
  [`<count> [hundred|hundred and] (${TENS.join("|")}) [<count> thousand|${THOUSAND}]`, inHundreds],
  ["<count> point <count>", ({ values }) => ({ value: Number(values.join(".")) })],
  [
    `<count> point <count> (m|${MILLION})`,
    ({ values }) => ({ value: Number(values.join(".")), unit: "million" }),
  ],
  // The classic quarter acre is 1,012 m², and sections sold as one are often a little less.
  [`[a] (quarter|1 / 4) [of] [an] (${ACRE})`, { value: 1000, unit: "sqm" }],
  [`[a] (couple|few) [of] (${ACRE})`, { value: 2, unit: "acre" }],
  [`[a] (couple|few) [of] (${HECTARE})`, { value: 2, unit: "hectare" }],
  ...WHOLES.flatMap(([unit, names]): Rule<Quantity>[] => [
    [`[a|an] ${names} [dollars]`, { value: 1, unit }],
    [`[a] (half|1 / 2) [a|an] ${names}`, { value: 0.5, unit }],
    [`three quarters [of] [a|an] ${names}`, { value: 0.75, unit }],
    [`[a|an] ${names} and a half`, { value: 1.5, unit }],
  ]),
]);

/** Makes one token of each quantity, such as "$1.2 million" or "half an acre". */
export function joinQuantities(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const found = QUANTITIES.longestAt(tokens, at);
    const parts = tokens.slice(at, found?.end ?? at + 1);
    const texts = parts.map(({ text }) => text);
    const isDollars = texts.includes("$") || texts.includes("dollars");
    const end = parts.at(-1)?.end ?? 0;
    joined.push({
      text: texts.join(" "),
      start: parts[0]?.start ?? 0,
      end,
      quantity: found ? { ...found.result, isDollars } : parts[0]?.quantity,
    });
    // The "+" of "2+ ha" moves to the end, where the rules look for it.
    if (found && texts.includes("+")) joined.push({ text: "+", start: end, end });
    at += parts.length;
  }
  return joined;
}
