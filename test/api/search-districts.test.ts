import { expect, test } from "vitest";
import { toSearchParams } from "#domain/search/url.ts";
import { ok, stack, uniqueWord } from "#test/support/api.ts";
import { ask } from "#test/support/chat.ts";
import { idsOf, search, untilFound } from "#test/support/search.ts";

const visitor = stack.visitor();
const word = uniqueWord();
const seller = await stack.member();
const create = (suburb, city, fields) =>
  seller.createListing({ title: `${suburb}, ${city}`, description: word, suburb, city, ...fields });

const homes = [
  await create("Northcote", "Auckland", { tenure: "leasehold" }),
  await create("Northcote", "Christchurch", { property_type: "unit" }),
  await create("Takapuna", "Auckland", { property_type: "apartment", tenure: "unit_title" }),
  await create("Waikanae", "Kapiti Coast"),
  await create("Matua", "Tauranga"),
];
const [northcote, southern, takapuna, waikanae, matua] = homes;
await untilFound(visitor, { q: word }, idsOf(homes));

const get = async (path, query) => ok(await visitor.get(`${path}?${toSearchParams(query)}`));

test.each([
  ["North Shore", [northcote, takapuna]],
  ["north shore or kapiti", [northcote, takapuna, waikanae]],
  ["Takapuna or Tauranga", [takapuna, matua]],
  ["Takapuna, Tauranga", [takapuna, matua]],
  ["Canterbury or Bay of Plenty", [southern, matua]],
  ["North Shore, no leasehold", [takapuna]],
  ["no apartments or units", [northcote, waikanae, matua]],
  ["not leasehold or unit title", [southern, waikanae, matua]],
])("%j finds what was meant", async (q, expected) => {
  const { filters } = await get("/api/interpretation", { q });
  expect(filters.q).toBeUndefined();
  const { items } = await search(visitor, { ...filters, q: word });
  expect(idsOf(items).sort()).toEqual(idsOf(expected).sort());
});

test("a district's suggestion, map and assistant agree with its search", async () => {
  const filters = { district: ["North Shore"] };
  const { total } = await search(visitor, filters);
  expect((await get("/api/places", { q: "north shore" })).items).toEqual([]);
  expect(
    (await get("/api/places", { q: "north shore", includeDistricts: true })).items,
  ).toContainEqual({
    name: "North Shore",
    kind: "district",
    within: "Auckland",
    count: total,
    filters,
  });
  expect((await get("/api/map", { ...filters, q: word })).total).toBe(2);
  await stack.faults({ bedrock: { wordMs: 0 } });
  // The word keeps out other tests' homes, which `place` and `district` need not count alike.
  const { matches, reply } = await ask(stack.visitor(), `Homes on the North Shore with "${word}"`);
  expect(matches).toMatchObject([{ total: 2, path: expect.stringContaining("place=north-shore") }]);
  expect(idsOf(matches[0].items).sort()).toEqual(idsOf([northcote, takapuna]).sort());
  expect(reply).toContain("in North Shore");
});

test("a misspelt district is offered as its filter", async () => {
  expect((await search(visitor, { q: `${word} north shoar` })).did_you_mean).toEqual({
    name: "North Shore",
    filters: { q: word.toLowerCase(), district: ["North Shore"] },
    total: 2,
  });
});

test("a saved search keeps a district under its usual name", async () => {
  const filters = { district: "kapiti", excludeTenure: ["leasehold"] };
  ok(await seller.post("/api/me/searches", { name: "Coast", filters }), 201);
  expect(ok(await seller.get("/api/me/searches")).items).toMatchObject([
    { filters: { district: ["Kāpiti Coast"], excludeTenure: ["leasehold"] } },
  ]);
});

test("an unknown district is refused, with the known ones", async () => {
  const { status, body } = await visitor.get("/api/properties?district=Narnia");
  expect([status, body.detail]).toEqual([
    400,
    expect.stringMatching(/^District must be one of .*North Shore/),
  ]);
});

test("a blank district is no filter", async () => {
  expect(ok(await visitor.get(`/api/properties?q=${word}&district=`)).total).toBe(homes.length);
});
