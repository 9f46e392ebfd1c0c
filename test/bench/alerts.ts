import { randomUUID } from "node:crypto";
import { parseArgs } from "node:util";
import { editListing } from "#domain/listings/edit.ts";
import { compactSearch } from "#domain/search/filters.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { adoptEnvironment } from "#local/functions/environment.ts";
import { buildServer } from "#scripts/bundle.ts";
import { plainSearch } from "#test/support/plain-search.ts";
import { startStack } from "#test/support/stack.ts";
import { storeListings } from "#test/support/store-listings.ts";
import { generateListings } from "./market.ts";
import { seededRandom } from "./random.ts";
import { figure, printTable, Targets } from "./search/report.ts";

const { values } = parseArgs({
  options: {
    listings: { type: "string", default: "50000" },
    searches: { type: "string", default: "10000" },
    // The deployed jobs function's timeout.
    seconds: { type: "string", default: "600" },
  },
});
const [LISTINGS, SEARCHES, SECONDS] = [values.listings, values.searches, values.seconds].map(
  Number,
);
const MEMORY_MB = 1769;
const SEARCHES_EACH = 4;
const MOST_RUNS = 20;

const random = seededRandom(7);
const yesterday = isoAfter(-24 * HOUR_MS);
const anHourAgo = isoAfter(-HOUR_MS);

/**
 * Models a day on the market. About one home in fifty has its price cut, and one in fifty keeps its
 * old date, so that it may be stale. The rest were last edited yesterday.
 */
function inADaysTrading(listing) {
  if (listing.listed_at > yesterday) return listing;
  const cut = listing.price && !listing.price_text && random.chance(0.02);
  if (cut) return editListing(listing, { price: listing.price - 10_000 }, anHourAgo);
  return random.chance(0.02) ? listing : { ...listing, updated_at: yesterday };
}

/** Searches are modelled on homes, so that popular places are watched most. */
function searchLike({ suburb, city, beds, price, property_type }) {
  const filters = random.pick([
    { suburb: [suburb], city: [city] },
    { suburb: [suburb], beds },
    { city: [city], beds, maxPrice: price },
    { city: [city], propertyType: [property_type] },
    { q: suburb },
  ]);
  return { id: randomUUID(), name: suburb, filters: compactSearch(filters), created_at: yesterday };
}

/** Fills the table, and returns the listings that changed in the last day and the saved searches. */
async function storeMarket() {
  const [fresh, searches, batch] = [[], [], []];
  const flush = () => storeListings(batch.splice(0), ({ updated_at }) => updated_at);
  let made = 0;
  for (const generated of generateListings(LISTINGS)) {
    const listing = inADaysTrading(generated);
    if (listing.updated_at > yesterday) fresh.push(listing);
    made++;
    while (searches.length < (SEARCHES * made) / LISTINGS) searches.push(searchLike(listing));
    if (batch.push(listing) === 500) await flush();
  }
  await flush();
  return { fresh, searches };
}

async function storeMembers(stack, searches) {
  const { chunks, putItems } = await import("#lambdas/platform/table/dynamo.ts");
  const { accountKey, accounts } = await import("#lambdas/accounts/store.ts");
  const { watchlists } = await import("#lambdas/alerts/store.ts");
  const model = await stack.member();
  await model.get("/api/me");
  const account = await accounts.get(accountKey(model.id));
  const members = chunks(searches, SEARCHES_EACH).map((own, index) => ({
    user_id: randomUUID(),
    email: `buyer${index}@example.test`,
    searches: own,
    alerts_on: true,
    link_token: randomUUID(),
    checked_at: yesterday,
    look_from: yesterday,
    told: [],
    owed_mail: [],
  }));
  await putItems(
    members.flatMap((member) => [
      accounts.toItem({ ...account, id: member.user_id, email: member.email }),
      watchlists.toItem(member),
    ]),
  );
  return members;
}

async function runJob(job) {
  const { handler } = await import("#lambdas/functions/jobs.ts");
  const startedAt = Date.now();
  const getRemainingTimeInMillis = () => startedAt + SECONDS * 1000 - Date.now();
  const { handled } = await handler({ job }, { awsRequestId: job, getRemainingTimeInMillis });
  const sent = handled.sendAlerts ?? handled.continueAlerts;
  return { job, seconds: (Date.now() - startedAt) / 1000, sent };
}

await buildServer();
const stack = await startStack();
adoptEnvironment(stack.environment);
const targets = new Targets();
try {
  const { fresh, searches } = await storeMarket();
  const members = await storeMembers(stack, searches);

  const runs = [await runJob("alerts")];
  do runs.push(await runJob("cleanup"));
  while (runs.at(-1).sent > 0 && runs.length < MOST_RUNS);
  runs.push(await runJob("alerts"));
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;

  const received = new Map();
  for (const { to } of await stack.mail()) received.set(to, (received.get(to) ?? 0) + 1);
  const isOwed = ({ searches: own }) =>
    own.some(({ filters }) => plainSearch(fresh, filters).length > 0);
  const wrong = members.filter((each) => (received.get(each.email) ?? 0) !== Number(isOwed(each)));

  printTable(
    `${figure(SEARCHES)} searches of ${figure(members.length)} members, over ${figure(LISTINGS)} listings of which ${figure(fresh.length)} are new or reduced`,
    ["Job", "Time", "Alerts sent"],
    runs.map(({ job, seconds, sent }) => [job, figure(seconds, " s"), figure(sent)]),
  );
  targets.atLeast("Members alerted", 1, received.size);
  targets.atMost("Members with the wrong number of alerts", 0, wrong.length);
  targets.atMost("Alerts from running the job again", 0, runs.at(-1).sent);
  targets.atMost("Longest run", SECONDS, Math.max(...runs.map(({ seconds }) => seconds)), " s");
  targets.atMost("Peak memory, with the benchmark's own", MEMORY_MB, peakMegabytes, " MB");
} finally {
  await stack.stop();
}
process.exitCode = targets.print() ? 0 : 1;
