import { waysToSay } from "#domain/search/mentions.ts";
import { clausesOf } from "#domain/search/stems.ts";
import { namesOfTerm } from "#domain/search/terms.ts";
import { readList } from "./gaps.ts";
import { addAll, addRow, allRows, keepOnly, type RowSet, rowSetLength } from "./row-set.ts";
import type { Segment } from "./segment.ts";

// Finds whole words and phrases. The listings' mentions are numbered in one run, row after row, and
// the index has the positions of each. A phrase is where its mentions' positions follow each other.

export type PhraseIndex = Pick<
  Segment,
  "mentions" | "mentionStarts" | "mentionPositions" | "rowStarts"
>;

type Lookups = {
  numbers: Map<string, number>;
  /** A term has many names to look up, and there are few terms, so their rows are all kept. */
  terms: Map<string, RowSet>;
  /** One typed search asks for its phrases several times: to read it, list it, map it and count it. */
  recentPhrases: Map<string, RowSet>;
};

const RECENT_PHRASES = 32;

const lookupsByIndex = new WeakMap<PhraseIndex, Lookups>();

function lookupsOf(index: PhraseIndex): Lookups {
  const lookups = lookupsByIndex.get(index) ?? {
    numbers: new Map(index.mentions.map((mention, number) => [mention, number])),
    terms: new Map(),
    recentPhrases: new Map(),
  };
  lookupsByIndex.set(index, lookups);
  return lookups;
}

/** The rows that mention the word or phrase, or either of two such as "pool or spa". */
export function rowsMentioning(index: PhraseIndex, text: string): RowSet {
  const [first = "", ...others] = text.split(" or ");
  const rows = rowsWithPhrase(index, first);
  for (const other of others) addAll(rows, rowsWithPhrase(index, other));
  return rows;
}

/** A phrase counts by any of its names. Punctuation alone matches no row. */
function rowsWithPhrase(index: PhraseIndex, text: string): RowSet {
  const rows = allRows(index.rowStarts.length - 1);
  const clauses = clausesOf(text);
  for (const clause of clauses) keepOnly(rows, rowsWithClause(index, clause));
  return clauses.length > 0 ? rows : rows.fill(0);
}

function rowsWithClause(index: PhraseIndex, clause: string): RowSet {
  const { numbers, terms, recentPhrases } = lookupsOf(index);
  const term = namesOfTerm(clause)?.[0];
  const kept = term ? terms : recentPhrases;
  const known = kept.get(term ?? clause);
  if (known) return known;
  const rows = new Uint32Array(rowSetLength(index.rowStarts.length - 1));
  for (const mentions of waysToSay(clause)) {
    addRowsAt(rows, index.rowStarts, positionsOf(index, numbers, mentions));
  }
  if (recentPhrases.size === RECENT_PHRASES) recentPhrases.clear();
  kept.set(term ?? clause, rows);
  return rows;
}

/** Where the phrase's rarest mention stands, in each place that the whole phrase occurs. */
function positionsOf(
  { mentionPositions, mentionStarts }: PhraseIndex,
  numbers: Map<string, number>,
  phrase: string[],
): Uint32Array {
  const size = (number: number): number =>
    (mentionStarts[number + 1] ?? 0) - (mentionStarts[number] ?? 0);
  const [rarest, ...others] = phrase
    .map((mention, at) => ({ number: numbers.get(mention) ?? -1, at }))
    .sort((a, b) => size(a.number) - size(b.number));
  if (!rarest || !phrase.every((mention) => numbers.has(mention))) return new Uint32Array();
  let positions = readList(mentionPositions, mentionStarts, rarest.number);
  for (const { number, at } of others) {
    if (positions.length === 0) break;
    const neighbours = readList(mentionPositions, mentionStarts, number);
    positions = keepBeside(positions, neighbours, at - rarest.at);
  }
  return positions;
}

/** The positions that have a neighbour `offset` further on. It overwrites `positions`. */
function keepBeside(positions: Uint32Array, neighbours: Uint32Array, offset: number): Uint32Array {
  let kept = 0;
  let at = 0;
  for (let i = 0; i < positions.length; i++) {
    const position = positions[i] ?? 0;
    while (at < neighbours.length && (neighbours[at] ?? 0) < position + offset) at++;
    if (at === neighbours.length) break;
    if (neighbours[at] === position + offset) positions[kept++] = position;
  }
  return positions.subarray(0, kept);
}

function addRowsAt(rows: RowSet, rowStarts: Uint32Array, positions: Uint32Array): void {
  let row = 0;
  for (let i = 0; i < positions.length; i++) {
    const position = positions[i] ?? 0;
    while ((rowStarts[row + 1] ?? Infinity) <= position) row++;
    addRow(rows, row);
  }
}
