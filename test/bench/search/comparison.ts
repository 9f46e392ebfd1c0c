import assert from "node:assert/strict";
import { summarise } from "./measure.ts";
import { FORMS, METHODS } from "./postgres-search.ts";
import { figure, printTable } from "./report.ts";

/** Verandah treats "Mt" as "Mount", and so on. The trigram search does not. */
const HAS_EQUIVALENT = /\b(mt|mount|st|saint|street|rd|road)\b/i;

/** One contender for each method and form of query. `make` returns the function that runs a search. */
export function postgresContenders(make, methods = Object.keys(METHODS)) {
  return Object.fromEntries(
    methods.flatMap((method) =>
      Object.keys(FORMS).map((form) => [`${method}/${form}`, make({ method, form })]),
    ),
  );
}

/** The p50 and p95 of each contender. For each search, PostgreSQL is given its quicker form's time. */
export function percentiles(results) {
  const quickest = {};
  for (const [contender, runs] of Object.entries(results)) {
    const [name] = contender.split("/");
    quickest[name] = runs.map(({ ms }, index) => Math.min(ms, quickest[name]?.[index] ?? ms));
  }
  return Object.fromEntries(Object.entries(quickest).map(([name, ms]) => [name, summarise(ms)]));
}

/** Fails unless Verandah and the trigram search agree. `read` returns an answer's page and total. */
export function checkAgreement(results, searches, read) {
  for (const [index, search] of searches.entries()) {
    const text = JSON.stringify(search);
    if (HAS_EQUIVALENT.test(text)) continue;
    const answers = ["Verandah", "pg_trgm/apart"].map((name) => read(results[name][index].answer));
    assert.deepEqual(...answers, `Verandah and PostgreSQL differ on ${text}`);
  }
}

export function printTimes(title, times) {
  const { Verandah } = times;
  const rows = Object.entries(times).map(([name, { p50, p95 }]) => [
    name,
    figure(p50, " ms"),
    figure(p95, " ms"),
    ...[p50 / Verandah.p50, p95 / Verandah.p95].map((ratio) => figure(ratio, "×")),
  ]);
  printTable(title, ["", "p50", "p95", "p50 to Verandah's", "p95 to Verandah's"], rows);
}
