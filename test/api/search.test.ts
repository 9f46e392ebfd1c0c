import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { ok, stack, uniqueWord } from "#test/support/api.ts";
import { home } from "#test/support/homes.ts";
import { everyPage, idsOf, search, untilFound } from "#test/support/search.ts";
import { storeListings } from "#test/support/store-listings.ts";

const visitor = stack.visitor();
/** In every listing's description, to keep other files' listings out of the results. */
const word = uniqueWord();
const town = uniqueWord();
const twinWord = uniqueWord();

const HOMES = {
  otahuhu: { suburb: "Ōtāhuhu", price: 850_000 },
  taupo: { suburb: "Hilltop", city: "Taupo", price: 1_200_000 },
  arthurs: { suburb: "Arthur's Pass", city: "Selwyn", price: 1_250_000 },
  eden: { suburb: "Mt Eden", price: 25_000_000 },
  heliers: { suburb: "St Heliers", price: 910_000, price_text: "Auction" },
  ponsonby: { address_line1: "2/14 Queen Street", price: 990_000, price_text: "Auction" },
  richmond: { suburb: "Richmond", city: "Richmond", region: "Tasman", title: "100% sunny" },
};

const twins = Array.from({ length: 30 }, () =>
  home(randomUUID(), {
    title: twinWord,
    price: 5e5,
    city: town,
    region: "Otago",
    lat: -45,
    lng: 170,
  }),
);
const promoted = (tier, days) =>
  home(randomUUID(), { title: twinWord, tier, featured_until: isoAfter(days * DAY_MS) });
const [platinum, gold, lapsed] = [
  promoted("platinum", 28),
  promoted("gold", 14),
  promoted("gold", -1),
];

const names = new Map();
const seller = await stack.member();

/** The names of the homes found, in order. The query is sent as it is typed. */
async function found({ q = "", ...filters }) {
  const params = new URLSearchParams({ ...filters, q: `${word} ${q}` });
  return ok(await visitor.get(`/api/properties?${params}`)).items.map(({ id }) => names.get(id));
}

beforeAll(async () => {
  for (const [name, fields] of Object.entries(HOMES)) {
    const given = { address_line1: "1 Long Way", description: word, ...fields };
    names.set((await seller.createListing(given)).id, name);
  }
  for (const status of ["sold", "under_contract", "draft", "withdrawn"]) {
    await seller.createListing({ description: word, status });
  }
  await storeListings([...twins, platinum, gold, lapsed]);
  await untilFound(visitor, { q: twinWord }, idsOf([...twins, platinum, gold, lapsed]));
});

describe("matching", () => {
  test("only homes for sale are found, newest first, and no answer holds an e-mail", async () => {
    expect(await found({})).toEqual(Object.keys(HOMES).reverse());
    expect((await visitor.get(`/api/properties?q=${word}`)).text).not.toContain(seller.email);
  });

  test.each([
    ["otahuhu", "otahuhu"],
    ["Taupō", "taupo"],
    ["Arthur's Pass", "arthurs"],
    ["Arthur’s Pass", "arthurs"],
    ["arthurs pass", "arthurs"],
    ["Mount Eden", "eden"],
    ["saint heliers", "heliers"],
    ["St. Heliers", "heliers"],
  ])("%j finds its place as text and as a filter", async (typed, name) => {
    expect(await found({ q: typed })).toEqual([name]);
    expect(await found({ [name === "taupo" ? "city" : "suburb"]: typed })).toEqual([name]);
  });

  test("the stored spelling is kept", async () => {
    expect((await search(visitor, { q: `${word} otahuhu` })).items[0].suburb).toBe("Ōtāhuhu");
  });

  test.each([
    ["Ponsonby, Auckland", ["ponsonby"]],
    ["Richmond (Tasman)", ["richmond"]],
    ["2/14 Queen St", ["ponsonby"]],
    ["100%", ["richmond"]],
    ["sonb", ["ponsonby"]],
    ["heliers OR eden", []],
  ])("punctuation in %j is not syntax", async (q, expected) => {
    expect(await found({ q })).toEqual(expected);
  });

  test.each(["*", "%", "_", "\\", '"', "🏠", ".*"])("%j is no wildcard", async (typed) => {
    expect((await search(visitor, { q: typed })).total).toBe(0);
    expect((await search(visitor, { suburb: [typed] })).total).toBe(0);
  });

  test("several suburbs mean any of them", async () => {
    const { items } = await search(visitor, { q: word, suburb: ["otahuhu", "Mount Eden"] });
    expect(items.map(({ id }) => names.get(id))).toEqual(["eden", "otahuhu"]);
  });
});

describe("prices", () => {
  test.each([
    [{ minPrice: "1,250,000", maxPrice: "30000000" }, ["eden", "arthurs"]],
    [{ maxPrice: "$850k" }, ["otahuhu"]],
    [{ minPrice: "1.2m", maxPrice: "1.2m" }, ["taupo"]],
    [{ maxPrice: "$850k", includeUnpriced: "true" }, ["richmond", "otahuhu"]],
  ])("%j is understood", async (filters, expected) => {
    expect(await found(filters)).toEqual(expected);
  });

  test("a home with no price is counted when left out, never $0, and last in both sorts", async () => {
    expect(await search(visitor, { q: word, minPrice: 0 })).toMatchObject({
      total: 6,
      unpriced_count: 1,
    });
    for (const sort of ["price_asc", "price_desc"]) {
      const last = (await search(visitor, { q: word, sort })).items.at(-1);
      expect([names.get(last.id), last.price]).toEqual(["richmond", null]);
    }
  });

  test("no filter, sort, cursor or pin tells hidden prices of 910,000 and 990,000 apart", async () => {
    for (const price of [899_999, 905_000, 950_000, 995_000, 1_000_001]) {
      for (const filter of ["minPrice", "maxPrice"]) {
        const shown = await found({ [filter]: price });
        expect(shown.includes("heliers")).toBe(shown.includes("ponsonby"));
      }
    }
    for (const sort of ["price_asc", "price_desc"]) {
      expect((await found({ sort })).join()).toContain("ponsonby,heliers");
      const pages = await everyPage(visitor, { q: word, sort, limit: 1 });
      const cursors = pages.map((page) => String(Buffer.from(page.next_cursor ?? "", "base64url")));
      const map = (await visitor.get(`/api/map?q=${word}&zoom=20`)).text;
      expect(JSON.stringify([pages, cursors, map])).not.toMatch(/\b9[19]0000\b/);
    }
  });
});

describe("paging", () => {
  test.each(["featured", "newest", "price_asc", "price_desc"])(
    "thirty homes with equal keys come once each, sorted by %s",
    async (sort) => {
      const pages = await everyPage(visitor, { city: [town], sort });
      expect(pages.map(({ items, total }) => `${items.length}/${total}`).join()).toBe(
        "12/30,12/30,6/30",
      );
      expect(pages.flatMap(({ items }) => idsOf(items))).toEqual(idsOf(twins).sort().reverse());
    },
  );

  test("higher tiers come first", async () => {
    const { items } = await search(visitor, { q: twinWord, limit: 4 });
    expect(items.map(({ tier }) => tier)).toEqual(["platinum", "gold", "gold", "free"]);
  });

  test("a page is whole despite throttling and partial batches", async () => {
    await stack.faults({ throttleEvery: 3, partialBatches: true });
    expect((await search(visitor, { city: [town] })).items).toHaveLength(12);
  });

  test("a cursor that is mangled, or from another sort, is refused", async () => {
    const { next_cursor } = await search(visitor, { city: [town] });
    for (const query of [`cursor=x${next_cursor}`, `cursor=${next_cursor}&sort=newest`]) {
      const { status, body } = await visitor.get(`/api/properties?${query}`);
      expect([status, body.detail]).toEqual([400, expect.stringContaining("cursor is not valid")]);
    }
  });
});

test.each([
  ["minPrice=1.2m&maxPrice=850k", "The minimum price is above the maximum"],
  ["minPrice=cheap", "Minimum price must be a number, such as 850,000 or 1.2m"],
  ["beds=2.5", "Bedrooms must be a whole number"],
  ["propertyType=castle", "Property type must be one of house"],
  ["sort=up", "sort must be one of featured"],
  ["limit=101", "limit must be at most 100"],
  ["bbox=1,2,3", "bbox must be west,south,east,north"],
  ["includeUnpriced=maybe", "includeUnpriced must be true or false"],
  ["q=a&q=b", "Search text must be text"],
  [`q=${"a".repeat(201)}`, "Search text must be less than 200 characters"],
  ["suburb=a&".repeat(31), "Choose at most 30 suburbs"],
])("bad input %# is explained", async (query, detail) => {
  const { status, body } = await visitor.get(`/api/properties?${query}`);
  expect([status, body.detail]).toEqual([400, expect.stringContaining(detail)]);
});

describe("around the search", () => {
  const get = async (path) => ok(await visitor.get(path));

  test("a place is suggested with its count, and offered when misspelt", async () => {
    expect((await get(`/api/places?q=${town.slice(0, 8)}`)).items).toEqual([
      { name: town, kind: "city", within: "Otago", count: 30, filters: { city: [town] } },
    ]);
    expect((await search(visitor, { q: `${town.slice(0, -1)}a` })).did_you_mean).toEqual({
      name: town,
      filters: { q: town },
      total: 30,
    });
  });

  test("plain language is read as filters, and q itself stays literal", async () => {
    const q = `sunny house in ${town} under 1.2m`;
    expect(await get(`/api/interpretation?${new URLSearchParams({ q })}`)).toEqual({
      filters: { propertyType: ["house"], city: [town], maxPrice: 1_200_000 },
      place_labels: {},
      set_aside: ["sunny"],
    });
    expect(await get("/api/interpretation?q=Richmond+(Tasman)")).toMatchObject({
      place_labels: { "richmond.tasman": "Richmond, Tasman" },
    });
    expect((await search(visitor, { q: `${town} under 1.2m` })).total).toBe(0);
  });

  test("the map clusters the homes in its box", async () => {
    const mapOf = (bbox) => get(`/api/map?city=${town}&zoom=12&bbox=${bbox}`);
    expect(await mapOf("169,-46,171,-44")).toMatchObject({ total: 30, clusters: [{ count: 30 }] });
    expect(await mapOf("174,-37,175,-36")).toMatchObject({ total: 0, clusters: [] });
  });

  test("the home page gets Platinum and Gold homes while their time runs", async () => {
    const { featured, highlighted } = await get("/api/featured");
    expect(idsOf(featured)).toContain(platinum.id);
    expect(idsOf(highlighted)).toContain(gold.id);
    expect(idsOf(highlighted)).not.toContain(lapsed.id);
  });

  test("similar homes leave out the home itself, and a draft has none to show", async () => {
    const { items } = await get(`/api/properties/${twins[0].id}/similar`);
    expect(items.map(({ city }) => city)).toEqual(Array(6).fill(town));
    expect(idsOf(items)).not.toContain(twins[0].id);
    const draft = await seller.createListing({ status: "draft" });
    expect((await visitor.get(`/api/properties/${draft.id}/similar`)).status).toBe(404);
  });
});
