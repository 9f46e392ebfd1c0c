import { isDeepStrictEqual } from "node:util";
import { afterAll, afterEach, expect, test } from "vitest";
import { DAY_MS, HOUR_MS, isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { startTableMeter } from "#test/bench/cost/table-meter.ts";
import { inboxOf, listingsOf, newAgency } from "#test/support/agencies.ts";
import { enquiryFields, listingFields, ok, uniqueWord } from "#test/support/api.ts";
import { startStack } from "#test/support/stack.ts";
import { countedFromLists, readUnitsOf, spreadsheetOf, summaryOf } from "#test/support/summary.ts";
import { rawTable } from "#test/support/table.ts";

const MOST_READ_UNITS = 20;

const meter = await startTableMeter();
const stack = await startStack({ DYNAMODB_ENDPOINT: meter.url });
const table = rawTable(stack);
afterEach(() => stack.faults());
afterAll(async () => {
  await stack.stop();
  await meter.stop();
});

const view = ({ id }) => stack.visitor().post(`/api/properties/${id}/views`);
const enquire = ({ id }) =>
  stack
    .visitor()
    .post(`/api/properties/${id}/enquiries`, enquiryFields({ email: `${uniqueWord()}@b.test` }));
const mark = (member, { id }, status) => member.put(`/api/me/enquiries/${id}`, { status });

async function editAll(matches, change) {
  for (const item of (await table.scan()).filter(matches)) await table.put(change(item));
}
const ofKind = (kind, id) => (item) => item.kind === kind && JSON.stringify(item).includes(id);

/** As if a minute had passed, so that the job also clears its notes. */
async function runJobLater() {
  const noted_at = isoAfter(-MINUTE_MS);
  await editAll(ofKind("count_note", ""), (note) => ({ ...note, noted_at }));
  await stack.runJob("counts");
}

test("each change shows at once, to the principal and to the agents whom it concerns", async () => {
  const agency = await newAgency(stack);
  const { principal } = agency;
  const ana = await stack.member();
  const own = await ana.createListing();
  await Promise.all([view(own), enquire(own)]);
  await agency.admit(ana);
  const ben = await agency.addAgent();
  const home = await ben.createListing();
  await Promise.all([view(home), view(home), view(home), enquire(home), enquire(home)]);
  expect(await summaryOf(principal)).toMatchObject({ listings: 1, views: 3, unread: 2 });

  const [first] = await inboxOf(ben);
  const steps = [
    () => mark(ben, first, "read"),
    () => principal.put("/api/me/property-agents", { ids: [home.id], agent_ids: [ana.id] }),
    () => ana.post("/api/me/agency/properties", { ids: [own.id] }),
    () => ana.put("/api/me/property-statuses", { ids: [home.id], status: "withdrawn" }),
    () => ana.delete(`/api/me/properties/${own.id}`),
  ];
  for (const step of steps) {
    ok(await step());
    for (const member of [principal, ana, ben])
      expect(await summaryOf(member)).toMatchObject(await countedFromLists(member));
  }
  expect(await summaryOf(ana)).toMatchObject({ listings: 1, active: 0, views: 3, enquiries: 3 });
  expect(await summaryOf(ben)).toMatchObject({ listings: 0, views: 0, enquiries: 0 });
});

/** Too many listings for the summary to add up their views afresh. */
async function largeSeller() {
  const seller = await stack.member();
  ok(await seller.post("/api/me/imports", spreadsheetOf(10)));
  return { seller, home: await seller.createListing() };
}

test("a view costs the buyer one more write, and the job adds it to a large seller's total", async () => {
  const { seller, home } = await largeSeller();
  await runJobLater();
  const before = await table.scan();
  await view(home);
  const changed = (await table.scan()).filter(
    (item) => !before.some((old) => isDeepStrictEqual(old, item)),
  );
  expect(changed.map(({ kind }) => kind).sort()).toEqual(["count_note", "rate", "stats", "stats"]);
  await stack.runJob("counts");
  expect(await summaryOf(seller)).toMatchObject({ listings: 11, views: 1 });
});

test.each([false, true])(
  "whichever write fails, one run of the job puts the counts right (it took effect: %s)",
  async (applied) => {
    const { seller, home } = await largeSeller();
    await enquire(home);
    const [enquiry] = await inboxOf(seller);
    let isRead = false;
    const changes = {
      PROPERTY: () => seller.post("/api/me/properties", listingFields()),
      STATS: async () => {
        await view(home);
        await stack.visitor().post("/_local/jobs/counts");
      },
      INBOX: () => {
        isRead = !isRead;
        return mark(seller, enquiry, isRead ? "read" : "unread");
      },
    };
    for (const [partition, change] of Object.entries(changes)) {
      // The item itself, and then its note, its sheet and its scorecard.
      const failures = [{ partition }, ...[1, 2, 3].map((nth) => ({ partition: "COUNTS", nth }))];
      for (const failure of failures) {
        await stack.faults({ failWrite: { ...failure, applied } });
        await change();
        await stack.faults();
        await runJobLater();
        expect(await summaryOf(seller)).toMatchObject(await countedFromLists(seller));
      }
    }
    expect((await table.scan()).filter(ofKind("count_note", ""))).toEqual([]);
  },
);

test("a bulk change shares its notes, and changes no listing whose note failed", async () => {
  const { seller } = await largeSeller();
  const ids = (await listingsOf(seller)).map(({ id }) => id);
  const setAll = (status) => seller.put("/api/me/property-statuses", { ids, status });
  const notes = async () => (await table.scan()).filter(ofKind("count_note", seller.id));
  const noted = async () => (await notes()).flatMap(({ item_ids }) => item_ids).sort();
  await runJobLater();

  ok(await setAll("withdrawn"));
  expect(await noted()).toEqual(ids.toSorted());
  expect((await notes()).length).toBeLessThan(ids.length);
  await runJobLater();

  await stack.faults({ failWrite: { partition: "COUNTS#notes" } });
  expect((await setAll("for_sale")).status).toBe(500);
  await stack.faults();
  const changed = (await listingsOf(seller)).filter(({ status }) => status === "for_sale");
  expect(changed.length).toBeLessThan(ids.length);
  expect(await noted()).toEqual(changed.map(({ id }) => id).sort());
  expect(await summaryOf(seller)).toMatchObject({ active: changed.length });
});

test("an enquiry begins to wait, and leaves the last 24 hours, with no write", async () => {
  const seller = await stack.member();
  const home = await seller.createListing();
  await Promise.all([enquire(home), enquire(home)]);
  ok(await mark(seller, (await inboxOf(seller))[0], "replied"));
  const age = (ms) =>
    editAll(ofKind("scorecard", seller.id), (card) => {
      for (const name in card) if (name.startsWith("part_")) card[name][1] -= ms / MINUTE_MS;
      return card;
    });
  await age(23 * HOUR_MS);
  expect(await summaryOf(seller)).toMatchObject({ enquiries: 2, enquiries_24h: 2, waiting: 0 });
  await age(HOUR_MS);
  expect(await summaryOf(seller)).toMatchObject({ enquiries: 2, enquiries_24h: 0, waiting: 1 });
});

test("the daily recount finds what an earlier release changed, removed or added", async () => {
  const seller = await stack.member();
  const [sold, gone] = [await seller.createListing(), await seller.createListing()];
  await Promise.all([view(gone), enquire(sold)]);
  await runJobLater();
  await editAll(ofKind("listing", sold.id), (item) => ({
    ...item,
    listing: { ...item.listing, status: "sold" },
  }));
  await editAll(ofKind("listing", gone.id), ({ owner_pk: _, ...item }) => ({
    ...item,
    listing: null,
  }));
  const id = crypto.randomUUID();
  await editAll(ofKind("enquiry", seller.id), (item) => ({ ...item, id, sk: `ENQUIRY#${id}` }));
  const recounted_at = [Date.now() - DAY_MS - MINUTE_MS];
  await editAll(ofKind("scorecard", seller.id), (card) => ({ ...card, recounted_at }));

  expect(await summaryOf(seller)).toMatchObject({ listings: 2, active: 2, enquiries: 1 });
  await stack.runJob("counts");
  expect(await summaryOf(seller)).toMatchObject({ listings: 1, active: 0, views: 0, enquiries: 2 });
});

test("data that has no counts is counted by its first summary, or by the job after a view", async () => {
  const sellers = [await stack.member(), await stack.member()];
  const homes = [];
  for (const seller of sellers)
    homes.push(await seller.createListing(), await seller.createListing());
  await Promise.all([view(homes[0]), enquire(homes[0])]);
  for (const item of await table.scan())
    if (item.pk.startsWith("COUNTS#")) await table.delete(item);

  expect(await summaryOf(sellers[0])).toMatchObject({ listings: 2, views: 1, unread: 1 });
  await view(homes[2]);
  await stack.runJob("counts");
  const [card] = (await table.scan()).filter(ofKind("scorecard", sellers[1].id));
  expect(card.recounted_at).toEqual([expect.any(Number)]);
  expect(await summaryOf(sellers[1])).toMatchObject({ listings: 2, views: 1 });
});

test("a summary and a new listing cost a few read units, after an import and a day later", async () => {
  const agency = await newAgency(stack);
  const [sole, agent] = [await stack.member(), await agency.addAgent()];
  for (const member of [sole, agent]) {
    await summaryOf(member);
    ok(await member.post("/api/me/imports", spreadsheetOf(60)));
  }
  // An import that was short of time has left its counting to the job.
  await stack.runJob("counts");
  async function expectFewUnits(listings) {
    for (const member of [sole, agent, agency.principal]) {
      const summarise = async () => expect((await summaryOf(member)).listings).toBe(listings);
      expect(await readUnitsOf(meter, summarise)).toBeLessThanOrEqual(MOST_READ_UNITS);
    }
    for (const member of [sole, agent])
      expect(await readUnitsOf(meter, member.createListing)).toBeLessThanOrEqual(MOST_READ_UNITS);
  }
  await expectFewUnits(60);
  const then = isoAfter(-2 * DAY_MS);
  await editAll(ofKind("scorecard", ""), (card) => ({ ...card, recounted_at: [Date.parse(then)] }));
  await editAll(ofKind("tally", ""), (it) => ({ ...it, counted_at: then, changed_at: then }));
  await expectFewUnits(61);
});
