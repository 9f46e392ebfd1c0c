import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { decodeSnapshot, encodeSnapshot } from "#lambdas/search/engine/file.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";
import { checkAgreement, percentiles, postgresContenders, printTimes } from "./comparison.ts";
import { summarise, timeSearches, warmUp } from "./measure.ts";
import { searchPostgres } from "./postgres-search.ts";
import { figure } from "./report.ts";

/** How many times quicker the engine's p95 must be than each of PostgreSQL's methods. */
const TARGETS = { ILIKE: 30, pg_trgm: 10, "full-text": 3 };

function printWorkload(listings, segment, totals) {
  const characters = listings.reduce((sum, { description }) => sum + description.length, 0);
  const fullPages = totals.filter((total) => total >= 12).length;
  const { p50, p95 } = summarise(totals);
  console.log(
    `Descriptions average ${figure(characters / listings.length)} characters,`,
    `and the vocabulary has ${figure(segment.wordStarts.length - 1)} words.`,
    `\n${figure((100 * fullPages) / totals.length, "%")} of the searches fill a page.`,
    `They match ${figure(p50)} homes at p50, and ${figure(p95)} at p95.`,
  );
}

export async function engine(fixtures, targets) {
  const { client, version } = await fixtures.postgres();
  const [listings, searches] = [fixtures.listings(), fixtures.searches()];
  const segment = buildSegment(
    listings.map((listing) => ({ ...listing, changed_at: listing.created_at, listing })),
  );
  const catalogue = new Catalogue(decodeSnapshot(encodeSnapshot({ segment, builtAt: 0 })).segment);
  const contenders = {
    Verandah: (search) => catalogue.search(search),
    ...postgresContenders((how) => (search) => searchPostgres(client, search, how)),
  };

  await warmUp(contenders, searches.warmUp);
  const results = await timeSearches(contenders, searches.timed);
  checkAgreement(results, searches.timed, ({ hits, rows, total }) => [
    (hits ?? rows).map(({ id }) => id),
    total,
  ]);

  console.log(`\nPostgreSQL ${version}.`);
  printWorkload(
    listings,
    segment,
    results.Verandah.map(({ answer }) => answer.total),
  );
  const times = percentiles(results);
  printTimes("The engine alone: twelve ids and the total", times);
  for (const [method, goal] of Object.entries(TARGETS)) {
    const ratio = times[method].p95 / times.Verandah.p95;
    targets.atLeast(`Engine p95 against ${method}`, goal, ratio, "×");
  }
}
