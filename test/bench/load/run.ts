import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { adoptEnvironment } from "#local/functions/environment.ts";
import { buildServer } from "#scripts/bundle.ts";
import { stackCpuMs } from "#test/bench/cpu.ts";
import { generateListings } from "#test/bench/market.ts";
import { summarise } from "#test/bench/search/measure.ts";
import { figure, printTable, Targets } from "#test/bench/search/report.ts";
import { startStack } from "#test/support/stack.ts";
import { storeListings } from "#test/support/store-listings.ts";
import { audit } from "./audit.ts";
import { LoadClient, MIX } from "./client.ts";

const CLIENTS = 100;
const SELLERS = 20;
const WARM_UP_SECONDS = 5;
const TABLE_FAULTS = { throttleEvery: 10, partialBatches: true };

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "60" },
    listings: { type: "string", default: "5000" },
    only: { type: "string" },
  },
});
const seconds = Number(values.seconds);
const targets = new Targets();

async function prepare(stack) {
  adoptEnvironment(stack.environment);
  const market = [...generateListings(Number(values.listings))];
  await storeListings(market, ({ updated_at }) => updated_at);
  const marketIds = market.map(({ id }) => id);
  const sellers = [];
  while (sellers.length < SELLERS) sellers.push(await stack.member());
  const clients = [];
  for (let number = 0; number < CLIENTS; number++) {
    const seller = sellers[number % SELLERS];
    const listing = await seller.createListing({ price: 500_000 });
    clients.push(new LoadClient({ number, stack, seller, listing, marketIds }));
  }
  await stack.runJob("catalogue");
  return clients;
}

async function drive(clients, duration) {
  const start = performance.now();
  const results = await Promise.all(clients.map((each) => each.runUntil(start + duration * 1000)));
  return { results: results.flat(), elapsed: (performance.now() - start) / 1000 };
}

const succeeded = ({ status }) => status >= 200 && status < 300;

function printResults(title, results) {
  const rows = Object.keys(MIX).map((name) => {
    const own = results.filter(({ action }) => action === name);
    const times = own.filter(succeeded).map(({ ms }) => ms);
    const { p50, p95 } = summarise(times.length > 0 ? times : [Number.NaN]);
    return [
      name,
      figure(own.length),
      figure(own.length - times.length),
      figure(p50, " ms"),
      figure(p95, " ms"),
    ];
  });
  printTable(title, ["Action", "Requests", "Not 2xx", "p50", "p95"], rows);
}

async function steadyRun(stack, clients) {
  const cpuBefore = await stackCpuMs(stack);
  const { results, elapsed } = await drive(clients, seconds);
  const cpuMs = (await stackCpuMs(stack)) - cpuBefore;
  printResults(`${CLIENTS} clients for ${seconds} s`, results);
  console.log(`\nThe stack used ${figure(cpuMs / results.length, " ms")} of CPU a request.`);
  targets.atLeast("Requests a second", 150, results.filter(succeeded).length / elapsed);
  targets.atMost("Answers other than 2xx", 0, results.filter((each) => !succeeded(each)).length);
}

/** SES is down for the second quarter. The stack is killed in the third, while e-mail is being sent. */
async function faultRun(stack, clients) {
  const quarter = seconds / 4;
  const results = [];
  const stretch = async (duration) => results.push(...(await drive(clients, duration)).results);
  await stack.faults(TABLE_FAULTS);
  await stretch(quarter);
  await stack.faults({ ...TABLE_FAULTS, sesDown: true });
  await stretch(quarter);
  await stack.faults(TABLE_FAULTS);
  // On the same port, so that the sellers' tokens stay valid.
  stack.settings.PORT = new URL(stack.url).port;
  await Promise.all([stretch(quarter), sleep(quarter * 500).then(() => stack.restart("SIGKILL"))]);
  await stack.faults(TABLE_FAULTS);
  await stretch(quarter);
  await stack.faults();
  printResults("With faults, and a kill -9", results);
  targets.atLeast(
    "Requests cut off by the kill",
    1,
    results.filter(({ status }) => !status).length,
  );
}

await buildServer();
console.log(`Storing ${values.listings} listings…`);
const stack = await startStack();
try {
  const clients = await prepare(stack);
  await drive(clients, WARM_UP_SECONDS);
  if (values.only !== "faults") await steadyRun(stack, clients);
  if (values.only !== "steady") await faultRun(stack, clients);
  console.log("\nLooking for every acknowledged write…");
  const found = await audit(stack, clients);
  targets.atMost(`Listings lost, of ${figure(found.listings)}`, 0, found.lostListings);
  targets.atMost("Listings without their last edit", 0, found.lostEdits);
  targets.atMost(`Enquiries lost, of ${figure(found.enquiries)}`, 0, found.lostEnquiries);
  targets.atMost("Enquiries never mailed", 0, found.unmailed);
  console.log(`Enquiries mailed twice: ${found.mailedTwice}`);
} finally {
  await stack.stop();
}
process.exitCode = targets.print() ? 0 : 1;
