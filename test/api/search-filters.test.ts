import { expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { ok, stack, uniqueWord } from "#test/support/api.ts";
import { idsOf, search, untilFound } from "#test/support/search.ts";

const visitor = stack.visitor();
const seller = await stack.member();
const word = uniqueWord();
const openAt = isoAfter(3 * DAY_MS);

const get = async (path) => ok(await visitor.get(path));

const villa = await seller.createListing({
  description: `${word}. Ocean views, and room for a pool.`,
  highlights: ["Heatpump", "Pet friendly"],
  suburb: "Howick",
  city: "Manukau City",
  postcode: "2014",
  beds: 4,
  land_sqm: 20_000,
  price: 1_250_000,
  price_text: "Deadline Sale",
  open_homes: [{ start_time: openAt }],
});
const unit = await seller.createListing({
  description: `${word}. New carpets and a pool.`,
  suburb: "Te Awamutu",
  city: "Waipa",
  beds: 2,
  price: 1_200_000,
});
await untilFound(visitor, { words: [word] }, [villa.id, unit.id]);

test.each([
  "place=auckland",
  "place=east-auckland&place=atlantis",
  "words=sea+view&words=heat+pumps",
  "excludeWords=pool",
  "minLand=2ha",
  "saleMethod=deadline",
  "pets=true",
  "postcode=2014",
  `openOn=${nzDay(openAt)}`,
])("%s finds the one home", async (query) => {
  expect(idsOf((await get(`/api/properties?words=${word}&${query}`)).items)).toEqual([villa.id]);
});

test("a band that starts at the limit is out", async () => {
  const { items } = await search(visitor, { words: [word], maxPrice: 1_200_000 });
  expect(idsOf(items)).toEqual([unit.id]);
});

test.each([
  ["postcode=61", "Postcode must be four digits, such as 0610"],
  ["openOn=2027-02-30", "Open home day must be a date, such as 2027-04-03"],
  ["beds=3&maxBeds=2", "The minimum bedroom count is above the maximum"],
  ["minLand=big", "Minimum land area must be a number, such as 600 or 2ha"],
  ["saleMethod=raffle", "Method of sale must be"],
])("%s is refused", async (query, message) => {
  const { status, body } = await visitor.get(`/api/properties?${query}`);
  expect([status, body.detail]).toEqual([400, expect.stringContaining(message)]);
});

test("a search that finds nothing says what to relax, and where the nearest homes are", async () => {
  const page = await search(visitor, { words: [word], place: ["cambridge.waipa"] });
  expect(page).toMatchObject({
    total: 0,
    place_labels: { "cambridge.waipa": "Cambridge, Waikato" },
    nearest: [{ label: "Te Awamutu, Waikato", total: 1 }, { label: "Howick, Auckland" }],
  });
  expect(page.relax.at(-1)).toMatchObject({ filters: { words: [word] }, total: 2 });
  expect(idsOf((await search(visitor, page.nearest[0].filters)).items)).toEqual([unit.id]);
});

test("each choice of the panel is counted in place of the filter's own", async () => {
  expect(await get(`/api/filter-counts?words=${word}&beds=3`)).toMatchObject({
    total: 1,
    counts: { beds: { 2: 2, 4: 1, 5: 0 }, pets: { true: 1 }, saleMethod: { asking_price: 0 } },
  });
});

test("a place is suggested with its id", async () => {
  const [first] = (await get("/api/place-suggestions?q=te+awam")).items;
  expect(first).toMatchObject({ kind: "town", filters: { place: ["te-awamutu.waipa"] } });
});

test("saved searches come with labels for their places", async () => {
  const filters = { place: ["howick.auckland"], excludeWords: ["pool"] };
  ok(await seller.post("/api/me/searches", { name: "East", filters }));
  expect(ok(await seller.get("/api/me/searches"))).toMatchObject({
    items: [{ filters }],
    place_labels: { "howick.auckland": "Howick, Auckland" },
  });
});
