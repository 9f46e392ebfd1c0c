import { interpret } from "#domain/search/sentence/read.ts";
import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { decodeSnapshot, encodeSnapshot } from "#lambdas/search/engine/file.ts";
import { countChoices } from "#lambdas/search/engine/filter-counts.ts";
import { marketOf } from "#lambdas/search/engine/market.ts";
import { nearestPlaces } from "#lambdas/search/engine/nearest-places.ts";
import { placeChoices } from "#lambdas/search/engine/place-choices.ts";
import { relaxations } from "#lambdas/search/engine/relax.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";
import { buyersSearches } from "./buyers-searches.ts";
import { summarise, timeSearches, warmUp } from "./measure.ts";
import { figure, printTable } from "./report.ts";

const TARGET_MS = 2;
const SEARCH = "Twelve ids and the total";
const SENTENCE = "Reading a sentence";
const TARGETS = {
  [SEARCH]: "Engine p95 with places, words and stored facts",
  [SENTENCE]: "Reading a sentence, p95",
};

function openCatalogue(listings) {
  const start = performance.now();
  const segment = buildSegment(
    listings.map((listing) => ({ id: listing.id, changed_at: listing.created_at, listing })),
  );
  const file = encodeSnapshot({ segment, builtAt: 0 });
  const seconds = (performance.now() - start) / 1000;
  console.log(
    `\nThe catalogue is ${figure(file.length / 1e6, " MB")}, built in ${figure(seconds, " s")}.`,
  );
  return new Catalogue(decodeSnapshot(file).segment);
}

/** The engine with places, words and stored facts, which PostgreSQL's tables here cannot answer. */
export async function filters(fixtures, targets) {
  const listings = fixtures.listings();
  const catalogue = openCatalogue(listings);
  const searches = buyersSearches(listings, 2 * fixtures.searchCount);
  const timed = searches.splice(0, fixtures.searchCount);
  const jobs = {
    [SEARCH]: ({ filters, sort }) => catalogue.search({ ...filters, sort, limit: 12 }).total,
    [SENTENCE]: ({ sentence }) => interpret(sentence, marketOf(catalogue, catalogue.gazetteer)),
    "The filter panel's counts": ({ filters }) => countChoices(catalogue, filters),
    "What to relax, and the nearest places": ({ filters }) => [
      relaxations(catalogue, filters),
      nearestPlaces(catalogue, filters),
    ],
    "Suggesting places": ({ sentence }) =>
      placeChoices(catalogue, sentence.split(" ").at(-1).slice(0, 4)),
  };

  const rows = [];
  for (const [name, job] of Object.entries(jobs)) {
    await warmUp({ job }, searches);
    const { job: results } = await timeSearches({ job }, timed);
    const { p50, p95 } = summarise(results.map(({ ms }) => ms));
    rows.push([name, figure(p50, " ms"), figure(p95, " ms")]);
    if (name === SEARCH) {
      const share = results.filter(({ answer }) => answer > 0).length / results.length;
      console.log(`${figure(100 * share, "%")} of the searches find homes.`);
    }
    if (name in TARGETS) targets.atMost(TARGETS[name], TARGET_MS, p95, " ms");
  }
  printTable("The engine with places, words and stored facts", ["", "p50", "p95"], rows);
}
