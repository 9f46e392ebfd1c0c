import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { gunzipSync } from "node:zlib";
import { LIMITS } from "#domain/limits.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { decodeSnapshot, encodeSnapshot } from "#lambdas/search/engine/file.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";
import { LOOPBACK, readBody } from "#local/http.ts";
import { startChild } from "./child.ts";
import { race, raceWithGaps } from "./measure.ts";
import { METHODS, searchPostgres } from "./postgres-search.ts";
import { figure, printTable } from "./report.ts";
import { SEARCHES } from "./searches.ts";

const ENGINE_TARGETS = { ILIKE: 30, pg_trgm: 10, "full-text": 3 };
const REQUEST_TARGET = 3;
/** V8 goes on optimising a server's code for its first few thousand requests. */
const SETTLED = { warmUpMs: 30_000, turns: 10 };
/** More than the function, or dynalite, remembers. */
const CARDS_TO_FORGET_BY = 3000;
/** Long enough that every search must first look for changes. */
const QUIET_GAP_MS = 1100;

/** Trigram search follows the same rules, but for the words that stand for each other. */
const HAS_EQUIVALENT = /\b(mt|mount|st|street|road)\b/i;

function eachMethod(make) {
  return Object.fromEntries(Object.keys(METHODS).map((method) => [method, make(method)]));
}

/** A quick wrong answer would be worth nothing. `read` gives an answer's ids and total. */
async function checkAgreement({ Verandah, pg_trgm }, read) {
  for (const search of SEARCHES.filter((each) => !HAS_EQUIVALENT.test(JSON.stringify(each)))) {
    const answers = [read(await Verandah(search)), read(await pg_trgm(search))];
    assert.deepEqual(...answers, `Verandah and PostgreSQL differ on ${JSON.stringify(search)}`);
  }
}

function printTimes(title, times) {
  const { Verandah } = times;
  const rows = Object.entries(times).map(([name, { p50, p95 }]) => [
    name,
    figure(p50, " ms"),
    figure(p95, " ms"),
    ...[p50 / Verandah.p50, p95 / Verandah.p95].map((ratio) => figure(ratio, "×")),
  ]);
  printTable(title, ["", "p50", "p95", "p50 to Verandah's", "p95 to Verandah's"], rows);
}

export async function engine(fixtures, targets) {
  const { client, formFor, version } = await fixtures.postgres();
  const segment = buildSegment(
    fixtures.listings().map((listing) => ({ ...listing, changed_at: listing.created_at, listing })),
  );
  const catalogue = new Catalogue(decodeSnapshot(encodeSnapshot({ segment, builtAt: 0 })).segment);
  const contenders = {
    Verandah: (search) => catalogue.search(search),
    ...eachMethod(
      (method) => (search) =>
        searchPostgres(client, search, { method, form: formFor[method](search) }),
    ),
  };
  await checkAgreement(contenders, ({ hits, rows, total }) => [
    (hits ?? rows).map(({ id }) => id),
    total,
  ]);

  const characters = fixtures.listings().reduce((sum, each) => sum + each.description.length, 0);
  console.log(
    `\nPostgreSQL ${version}. Descriptions average ${figure(characters / fixtures.size)} characters,`,
    `and the vocabulary has ${figure(segment.wordStarts.length - 1)} words.`,
  );
  const times = await race(contenders, SEARCHES);
  printTimes("The engine alone: twelve ids and the total", times);
  for (const [method, goal] of Object.entries(ENGINE_TARGETS)) {
    targets.atLeast(
      `Engine p95 against ${method}`,
      goal,
      times[method].p95 / times.Verandah.p95,
      "×",
    );
  }
}

async function fetchPage(origin, search, headers) {
  const request = get(`${origin}/api/properties?${toSearchParams(search)}`, {
    headers: { "accept-encoding": "gzip", ...headers },
  });
  const [response] = await once(request, "response");
  const body = await readBody(response);
  assert.equal(response.statusCode, 200);
  return () => JSON.parse(response.headers["content-encoding"] ? gunzipSync(body) : body);
}

/** Pushes the cards of the searches out of memory, by paging through others. */
async function forgetCards(origin) {
  const walk = { sort: "price_desc", limit: LIMITS.pageSize };
  for (let read = 0; read < CARDS_TO_FORGET_BY; read += walk.limit) {
    walk.cursor = (await fetchPage(origin, walk))().next_cursor;
  }
}

export async function request(fixtures, targets) {
  const { host, formFor } = await fixtures.postgres();
  const { stack } = await fixtures.site();
  const origin = stack.url.replace("localhost", LOOPBACK);
  const baseline = fixtures.own(await startChild("./postgres-server.ts", host, stack.environment));
  const contenders = {
    Verandah: (search) => fetchPage(origin, search),
    ...eachMethod(
      (method) => (search) =>
        fetchPage(baseline.message, search, {
          "x-method": method,
          "x-form": formFor[method](search),
        }),
    ),
  };
  await checkAgreement(contenders, (json) => [json().items, json().total]);

  const times = await race(contenders, SEARCHES, SETTLED);
  const { Verandah, "full-text": fullText } = contenders;
  const quiet = await raceWithGaps({ Verandah, fullText }, SEARCHES, QUIET_GAP_MS);
  // In a race of its own, because forgetting would slow the first pass of each of Verandah's turns.
  const { forgetful } = await race({ forgetful: Verandah }, SEARCHES, {
    ...SETTLED,
    beforePass: () => forgetCards(origin),
  });
  printTimes("The whole HTTP request: twelve cards and the total", {
    ...times,
    "Verandah, warming up": times.Verandah.warmUp,
    "full-text, warming up": times["full-text"].warmUp,
    "Verandah, a second apart": quiet.Verandah,
    "full-text, a second apart": quiet.fullText,
    "Verandah, cards forgotten": forgetful,
  });
  const best = Math.min(...Object.keys(METHODS).map((method) => times[method].p95));
  const name = "Request p95 against the best of the three";
  targets.atLeast(name, REQUEST_TARGET, best / times.Verandah.p95, "×");
}
