import { describe, expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { editListing, linkIn } from "#test/support/alerts.ts";
import {
  canLagIndexes,
  NO_INDEX_LAG,
  ok,
  ownStack,
  uniqueWord,
  useEnvironmentOf,
} from "#test/support/api.ts";
import { clockChangeWeekend } from "#test/support/daylight-saving.ts";

// A stack of its own, because the job visits every member.
const stack = await ownStack();
useEnvironmentOf(stack);
const { sendAlerts } = await import("#lambdas/alerts/job.ts");
const seller = await stack.member();

const run = () => stack.runJob("alerts");
const alertsTo = async ({ email }) =>
  (await stack.mail(email)).filter(({ headers }) => headers?.["List-Unsubscribe"]);
const subjectsTo = async (member) => (await alertsTo(member)).map(({ subject }) => subject);

async function watcher(...searches) {
  const member = await stack.member();
  for (const filters of searches)
    ok(await member.post("/api/me/searches", { name: "Mine", filters }));
  return member;
}

describe("saved searches", () => {
  test("are kept in order, once each, and deleted", async () => {
    const member = await stack.member();
    const search = { name: "Villas", filters: { suburb: "Kelburn", maxPrice: "1.2m", beds: 0 } };
    const saved = ok(await member.post("/api/me/searches", search));
    expect(saved.filters).toEqual({ suburb: ["Kelburn"], maxPrice: 1_200_000 });
    expect(ok(await member.post("/api/me/searches", search))).toEqual(saved);
    expect(ok(await member.get("/api/me/searches"))).toMatchObject({
      items: [saved],
      alerts_on: true,
    });
    ok(await member.delete(`/api/me/searches/${saved.id}`));
    expect(ok(await member.get("/api/me/searches")).items).toEqual([]);
  });

  test("are paged like any other list", async () => {
    const member = await watcher(...[1, 2, 3].map(() => ({ q: uniqueWord() })));
    const list = async (query) => ok(await member.get(`/api/me/searches?${query}`));
    const first = await list("limit=2");
    const second = await list(`limit=2&cursor=${first.next_cursor}`);
    expect(second).toMatchObject({ items: [{ name: "Mine" }], next_cursor: null });
    expect([...first.items, ...second.items]).toEqual((await list("")).items);
  });

  test("are refused when they could never match, or pass a limit even in a race", async () => {
    const member = await stack.member();
    const save = (name, filters) => member.post("/api/me/searches", { name, filters });
    expect((await save("A", { minPrice: 2, maxPrice: 1 })).body.detail).toContain("minimum price");
    const suburb = Array.from({ length: 30 }, () => "x".repeat(100));
    expect((await save("A", { suburb })).body.detail).toContain("Choose fewer places");

    const q = uniqueWord();
    for (let i = 2; i < LIMITS.savedSearchesPerMember; i++) ok(await save(`Search ${i}`, { q }));
    const answers = await Promise.all([..."abcd"].map((name) => save(name, { q })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
  });
});

test("an alert follows places and words, and skips a price that only starts at the limit", async () => {
  const word = uniqueWord();
  const buyer = await watcher({
    words: [word],
    excludeWords: ["pool"],
    place: ["east-auckland"],
    maxPrice: "1.2m",
  });
  const wanted = { suburb: "Howick", city: "Manukau", price: 1_150_000, price_text: "Auction" };
  for (const [name, fields] of Object.entries({
    wanted: { description: "No pool" },
    pooled: { description: "Two pools" },
    elsewhere: { suburb: "Ponsonby", city: "Auckland" },
    banded: { price: 1_250_000 },
    over: { price_text: "Offers over $1,200,000" },
  })) {
    await seller.createListing({ ...wanted, title: `${word} ${name}`, ...fields });
  }
  await run();
  const [{ text }] = await alertsTo(buyer);
  expect([...new Set(text.match(new RegExp(`(?<=${word} )\\w+`, "g")))]).toEqual(["wanted"]);
  ok(await buyer.put("/api/me/alerts", { alerts_on: false }));
});

test("a saved year built leaves out older homes, and those with no year", async () => {
  const q = uniqueWord();
  const buyer = await watcher({ q, minYearBuilt: "1990" });
  for (const year_built of [1989, 1990, null]) {
    await seller.createListing({ title: `${q} of ${year_built}`, year_built });
  }
  await run();
  const [{ text }] = await alertsTo(buyer);
  expect(new Set(text.match(new RegExp(`${q} of \\w+`, "g")))).toEqual(new Set([`${q} of 1990`]));
});

test("a home that three searches match gives one alert, however often the job runs", async () => {
  const q = uniqueWord();
  await seller.createListing({ title: `${q} from before` });
  const buyer = await watcher({ q }, { q, beds: 2 }, { q, city: "Auckland" });
  const bystander = await watcher({ q, beds: 5 });
  const title = `${q} <script>"villa"`;
  const home = await seller.createListing({ title, beds: 3, price: 900_000 });
  await seller.createListing({ title: q, status: "draft" });
  await Promise.all([run(), run()]);
  await run();

  const [mail, ...others] = await alertsTo(buyer);
  expect(others).toEqual([]);
  expect(mail.subject).toBe("1 new home for your saved searches");
  expect(mail.text.match(/\/property\/\S+/g)).toEqual([`/property/${home.id}`]);
  expect(mail.text).toContain(title);
  expect(mail.html).not.toContain("<script>");
  expect(await alertsTo(bystander)).toEqual([]);

  const second = await seller.createListing({ title: q });
  await run();
  expect((await alertsTo(buyer))[0].text.match(/\/property\/\S+/g)).toEqual([
    `/property/${second.id}`,
  ]);
});

test("an alert gives the next open home and the closing date, in New Zealand time", async () => {
  const q = uniqueWord();
  const buyer = await watcher({ q });
  const { saturday, sunday } = clockChangeWeekend();
  await seller.createListing({
    title: q,
    sale_method: "tender",
    closes_at: `${sunday}T04:00:00Z`,
    open_homes: [saturday, sunday].map((day) => ({ start_time: `${day}T00:00:00Z` })),
  });
  await run();

  const [{ text }] = await alertsTo(buyer);
  expect(text.match(/^(Open home|Tender closes):.*/gm)).toEqual([
    expect.stringMatching(/^Open home: Saturday, .*, 1:00 pm to 2:00 pm$/),
    expect.stringMatching(/^Tender closes: Sunday, .*, 4:00 pm$/),
  ]);
});

test("a drop is told once, and a hidden price or a return to an old one never", async () => {
  const q = uniqueWord();
  const older = await seller.createListing({ title: q, price: 1_100_000 });
  const buyer = await watcher({ q, maxPrice: 1_000_000 });
  const hidden = await seller.createListing({ title: q, price: 876_543, price_text: "Auction" });
  const newer = await seller.createListing({ title: q, price: 700_000 });
  await run();
  await editListing(seller, older, { price: 950_000 });
  await editListing(seller, newer, { price: 650_000 });
  await editListing(seller, hidden, { price: 654_321 });
  await run();
  for (const price of [990_000, 950_000]) {
    await editListing(seller, older, { price });
    await run();
  }

  const mails = await alertsTo(buyer);
  expect(await subjectsTo(buyer)).toEqual(["2 price drops for “Mine”", "2 new homes for “Mine”"]);
  expect(mails[0].text).toContain("$950,000 (was $1,100,000)");
  expect(mails[0].text).toContain("$650,000 (was $700,000)");
  expect(mails[0].text).not.toContain(hidden.id);
  expect(JSON.stringify(mails)).not.toMatch(/876,543|654,321/);
});

test("a run that dies at any write, before or after it lands, still gives one alert", async () => {
  const q = uniqueWord();
  const buyer = await watcher({ q });
  const own = `USER#${buyer.id}`;
  const writes = [
    [own, 1],
    ["MAIL#alert", 1],
    [own, 2],
    ["JOB#", 1],
    ["JOB#", 2],
  ];
  let expected = 0;
  for (const [partition, nth] of writes) {
    for (const applied of [false, true]) {
      await seller.createListing({ title: q });
      await stack.faults({ failWrite: { partition, nth, applied } });
      expect((await stack.visitor().post("/_local/jobs/alerts")).status).toBe(500);
      await stack.faults();
      await run();
      expected++;
      expect(await subjectsTo(buyer)).toEqual(Array(expected).fill("1 new home for “Mine”"));
    }
  }
});

test("a home that the index showed late is told the next time", async ({ skip }) => {
  skip(!canLagIndexes, NO_INDEX_LAG);
  const q = uniqueWord();
  const buyer = await watcher({ q });
  await stack.faults({ indexLagMs: MINUTE_MS });
  await seller.createListing({ title: q });
  await run();
  expect(await alertsTo(buyer)).toEqual([]);
  await stack.faults();
  await run();
  expect(await alertsTo(buyer)).toHaveLength(1);
});

test("a round that runs out of time is finished by the clean-up, which starts none", async () => {
  const q = uniqueWord();
  const buyers = await Promise.all(Array.from({ length: 12 }, () => watcher({ q })));
  const counts = () => Promise.all(buyers.map(async (buyer) => (await alertsTo(buyer)).length));
  await seller.createListing({ title: q });
  // Time for the lease and for one batch of members.
  const timesLeft = [MINUTE_MS, MINUTE_MS];
  await sendAlerts({ timeLeftMs: () => timesLeft.shift() ?? 0 });
  expect(new Set(await counts())).toEqual(new Set([0, 1]));

  await seller.createListing({ title: q });
  await stack.runJob("cleanup");
  await stack.runJob("cleanup");
  expect(await counts()).toEqual(buyers.map(() => 1));
  await Promise.all(buyers.map((buyer) => buyer.put("/api/me/alerts", { alerts_on: false })));
});

test("unsubscribing takes one POST, affects one member, and can be undone", async () => {
  const q = uniqueWord();
  const [leaver, stayer, closer] = [
    await watcher({ q }),
    await watcher({ q }),
    await watcher({ q }),
  ];
  ok(await closer.delete("/api/me"));
  await seller.createListing({ title: q });
  await run();
  expect(await alertsTo(closer)).toEqual([]);
  const [mail] = await alertsTo(leaver);
  const path = linkIn(mail, "/unsubscribe/");
  expect(mail.headers).toEqual({
    "List-Unsubscribe": `<${stack.url}${path}>`,
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  });

  const anyone = stack.visitor();
  const isOn = async () => ok(await leaver.get("/api/me/searches")).alerts_on;
  expect((await anyone.get(path)).headers.get("location")).toBe(path.replace("/api", ""));
  expect((await anyone.post(path.slice(0, -1))).status).toBe(404);
  expect(await isOn()).toBe(true);
  const form = { "content-type": "application/x-www-form-urlencoded" };
  expect(ok(await anyone.post(path, "List-Unsubscribe=One-Click", form))).toEqual({
    alerts_on: false,
  });

  await seller.createListing({ title: q });
  await run();
  expect([(await alertsTo(leaver)).length, (await alertsTo(stayer)).length]).toEqual([1, 2]);

  ok(await anyone.delete(path));
  await seller.createListing({ title: q });
  await run();
  expect(await subjectsTo(leaver)).toEqual(Array(2).fill("1 new home for “Mine”"));
});

test("a price that becomes offers over a lower figure is a drop, and an undone slip is none", async () => {
  const q = uniqueWord();
  const create = () => seller.createListing({ title: q, price: 850_000 });
  const [worded, mistyped] = [await create(), await create()];
  const buyer = await watcher({ q });
  for (const { id } of [worded, mistyped]) ok(await buyer.put(`/api/me/favourites/${id}`));
  await editListing(seller, worded, { price: 823_456, price_text: "Offers over $780,000" });
  for (const price of [85_000, 850_000]) await editListing(seller, mistyped, { price });
  await run();

  const page = async ({ id }) => ok(await stack.visitor().get(`/api/properties/${id}`));
  const seen = {
    pages: [await page(mistyped), await page(worded)],
    saved: ok(await buyer.get("/api/me/favourites")).items,
    mails: await alertsTo(buyer),
  };
  expect(seen).toMatchObject({
    pages: [
      { price_history: mistyped.price_history },
      { price: null, price_history: [{ price: 850_000 }, { price: 780_000 }] },
    ],
    saved: [{ price_change: null }, { price_change: { from: 850_000, to: 780_000 } }],
    mails: [
      {
        subject: "1 price drop for “Mine”",
        text: expect.stringContaining("Offers over $780,000 (was $850,000)"),
      },
    ],
  });
  expect(JSON.stringify(seen)).not.toMatch(/\b823,?456\b/);
});
