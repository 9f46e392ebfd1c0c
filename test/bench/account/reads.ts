import { deepStrictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { startTableMeter } from "#test/bench/cost/table-meter.ts";
import { figure, printTable } from "#test/bench/search/report.ts";
import { newAgency } from "#test/support/agencies.ts";
import { ok } from "#test/support/http.ts";
import { enquiryFields } from "#test/support/samples.ts";
import { startStack } from "#test/support/stack.ts";
import { countedFromLists, readUnitsOf, spreadsheetOf, summaryOf } from "#test/support/summary.ts";
import { rawTable } from "#test/support/table.ts";

const MOST_READ_UNITS = 20;
const ENQUIRIES_A_LISTING = 1.5;
const ROWS_A_FILE = 250;

async function importListings(member, count) {
  for (let left = count; left > 0; ) {
    const file = spreadsheetOf(Math.min(left, ROWS_A_FILE));
    left -= ok(await member.post("/api/me/imports", file)).created;
  }
}

/** Sends one enquiry and stores copies of it, all from the last ten hours, which costs the most. */
async function addEnquiries(stack, member, count) {
  const table = rawTable(stack);
  const [home] = ok(await member.get("/api/me/properties?limit=1")).items;
  const { id } = ok(
    await stack.visitor().post(`/api/properties/${home.id}/enquiries`, enquiryFields()),
  );
  const models = (await table.scan()).filter((item) => item.id === id && item.kind !== "mail");
  for (let n = 1; n < count; n++) {
    const [copyId, at] = [randomUUID(), isoAfter(-(n / count) * 0.4 * DAY_MS)];
    for (const model of models) {
      const text = JSON.stringify(model).replaceAll(id, copyId).replaceAll(model.created_at, at);
      await table.put(JSON.parse(text));
    }
  }
}

/** Backdates all that is kept about counts, which makes every recount due. */
async function passADay(stack) {
  const table = rawTable(stack);
  const then = isoAfter(-2 * DAY_MS);
  const dates = {
    scorecard: { recounted_at: [Date.parse(then)] },
    tally: { counted_at: then, changed_at: then },
  };
  for (const item of await table.scan()) {
    if (item.kind === "count_note") await table.delete(item);
    else if (dates[item.kind]) await table.put({ ...item, ...dates[item.kind] });
  }
}

async function measure(stack, meter, listings) {
  const agency = await newAgency(stack);
  const [sole, agent] = [await stack.member(), await agency.addAgent()];
  const members = [sole, agency.principal, agent];
  const rows = [];
  async function measureAll(when) {
    const requests = {
      Summary: summaryOf,
      "New listing": (member) => member.createListing({ price: "900k" }),
    };
    for (const [name, request] of Object.entries(requests)) {
      const row = [`${name}, ${when}`];
      for (const member of members) row.push(await readUnitsOf(meter, () => request(member)));
      rows.push(row);
    }
  }

  for (const member of members) await summaryOf(member);
  for (const member of [sole, agent]) await importListings(member, listings);
  await measureAll("first after the import");

  for (const member of [sole, agent])
    await addEnquiries(stack, member, listings * ENQUIRIES_A_LISTING);
  await passADay(stack);
  await summaryOf(sole);
  const recount = await readUnitsOf(meter, () => stack.runJob("counts"));
  await summaryOf(agent);
  await summaryOf(agency.principal);
  await stack.runJob("counts");
  await measureAll("with every enquiry");
  await passADay(stack);
  await measureAll("first of the day");

  for (const member of members) {
    const { unread_replies: _, ...counts } = await summaryOf(member);
    deepStrictEqual(counts, await countedFromLists(member));
  }
  const [home] = ok(await sole.get("/api/me/properties?limit=1")).items;
  const before = { ...meter.units };
  ok(await stack.visitor().post(`/api/properties/${home.id}/views`));
  const view = [meter.units.reads - before.reads, meter.units.writes - before.writes];
  return { rows, recount, view };
}

export async function measureReads(targets, listings = 2000) {
  const meter = await startTableMeter();
  const stack = await startStack({ DYNAMODB_ENDPOINT: meter.url });
  try {
    const { rows, recount, view } = await measure(stack, meter, listings);
    printTable(
      `Read units, at ${figure(listings)} listings and ${figure(listings * ENQUIRIES_A_LISTING)} enquiries`,
      ["Request", "Sole member", "Principal", "Agent"],
      rows,
    );
    console.log(`\nThe sole member's daily recount: ${figure(recount)} read units`);
    console.log(`A view of their listing: ${view[0]} read units and ${view[1]} write units`);
    const most = Math.max(...rows.flatMap((row) => row.slice(1)));
    targets.atMost("A summary or a new listing: read units", MOST_READ_UNITS, most);
  } finally {
    await stack.stop();
    await meter.stop();
  }
}
