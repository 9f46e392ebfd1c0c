import { groupBy } from "#domain/places/place.ts";
import { SLOTS } from "./slots.ts";
import type { Quantity, Token } from "./tokens.ts";

// A pattern is a row of steps, parted by spaces:
//
//   word        that word or sign
//   <price>     a quantity that fits the slot of that name in slots.ts
//   (a|b c)     one of these
//   [a|b c]     one of these, or nothing
//   ?(a|b c)    one of these must come next, but is left for another rule
//   !(a|b c)    none of these may come next

/** The choices are grouped by their first part, with those that start with a slot together. */
type Step = { choices: Map<string, string[][]>; mode: "one" | "optional" | "before" | "not" };

/** `values` has what each slot made of its quantity, and `words` has the tokens' text. */
export type Match = { values: number[]; quantities: Quantity[]; words: string[]; now: number };

/** A pattern, and what it means. A function may answer null, to say that the rule does not fit. */
export type Rule<Result> = [pattern: string, result: Result | ((match: Match) => Result | null)];

type Progress = { end: number; values: number[] };

const STEP = /([?!]?\(|\[)([^)\]]*)[)\]]|\S+/g;
/** A slot, or a token as `tokenise` gives it. Anything else would silently never match. */
const PART = /^(<\w+>|[a-z]+|m2|\d+|[-$+<>~/&,%])$/;
const MODES: Record<string, Step["mode"]> = { "[": "optional", "?(": "before", "!(": "not" };
/** Stands in the index for every quantity. */
const ANY_QUANTITY = "#";

const NONE: never[] = [];

/** The entries of an index that could start at a token. */
function startingWith<Entry>(index: Map<string, Entry[]>, token: Token | undefined): Entry[] {
  const byText = (token && index.get(token.text)) ?? NONE;
  const bySlot = token?.quantity ? index.get(ANY_QUANTITY) : undefined;
  return bySlot && byText.length > 0 ? [...byText, ...bySlot] : (bySlot ?? byText);
}

function compile(pattern: string): Step[] {
  return [...pattern.matchAll(STEP)].map(([whole, opening = "", inside = whole]) => {
    const choices = inside.split("|").map((choice) => choice.trim().split(/\s+/));
    const unknown = choices.flat().find((part) => /^<\w+>$/.test(part) && !SLOTS.has(part));
    if (unknown) throw new Error(`There is no slot ${unknown}, in the pattern "${pattern}"`);
    const stray = choices.flat().find((part) => !PART.test(part));
    if (stray !== undefined)
      throw new Error(`No token can be "${stray}", in the pattern "${pattern}"`);
    const byFirst = groupBy(choices, ([first = ""]) => (SLOTS.has(first) ? ANY_QUANTITY : first));
    return { choices: byFirst, mode: MODES[opening] ?? "one" };
  });
}

function firstParts(steps: Step[]): Set<string> {
  const required = steps.findIndex(({ mode }) => mode === "one");
  return new Set(steps.slice(0, required + 1).flatMap(({ choices }) => [...choices.keys()]));
}

function take(choice: string[], tokens: Token[], from: Progress): Progress | null {
  let { end, values } = from;
  for (const part of choice) {
    const token = tokens[end++];
    if (token?.text === part) continue;
    const value = token?.quantity && SLOTS.get(part)?.(token.quantity);
    if (value == null) return null;
    values = [...values, value];
  }
  return { end, values };
}

/** The longest way through the steps. Patterns do not nest or repeat, so the ways are few. */
function follow(steps: Step[], at: number, tokens: Token[], from: Progress): Progress | null {
  const step = steps[at];
  if (!step) return from;
  const choices = startingWith(step.choices, tokens[from.end]);
  if (step.mode === "before" || step.mode === "not") {
    const isNext = choices.some((choice) => take(choice, tokens, from));
    return isNext === (step.mode === "before") ? follow(steps, at + 1, tokens, from) : null;
  }
  let best = step.mode === "one" ? null : follow(steps, at + 1, tokens, from);
  for (const choice of choices) {
    const taken = take(choice, tokens, from);
    const whole = taken && follow(steps, at + 1, tokens, taken);
    if (whole && whole.end > (best?.end ?? 0)) best = whole;
  }
  return best;
}

/** A table of rules, indexed by the tokens that each can start with. */
export class Grammar<Result extends object> {
  readonly #byFirst = new Map<string, { steps: Step[]; result: Rule<Result>[1] }[]>();

  constructor(rules: Rule<Result>[]) {
    for (const [pattern, result] of rules) {
      const steps = compile(pattern);
      for (const part of firstParts(steps)) {
        this.#byFirst.set(part, [...(this.#byFirst.get(part) ?? []), { steps, result }]);
      }
    }
  }

  /** The rule that takes the most tokens from `at`. Of equals, the first in the table. */
  longestAt(tokens: Token[], at: number, now = 0): { end: number; result: Result } | null {
    let best: { end: number; result: Result } | null = null;
    for (const rule of startingWith(this.#byFirst, tokens[at])) {
      const found = follow(rule.steps, 0, tokens, { end: at, values: [] });
      if (!found || found.end <= (best?.end ?? at)) continue;
      const taken = tokens.slice(at, found.end);
      const match = {
        values: found.values,
        quantities: taken.flatMap(({ quantity }) => quantity ?? []),
        words: taken.map(({ text }) => text),
        now,
      };
      const result = typeof rule.result === "function" ? rule.result(match) : rule.result;
      if (result) best = { end: found.end, result };
    }
    return best;
  }
}
