import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { ok, stack } from "#test/support/api.ts";

const folder = mkdtempSync(join(tmpdir(), "verandah-schools-"));
afterAll(() => rmSync(folder, { recursive: true }));

function importSchools(rows, ...flags) {
  const file = join(folder, "directory.csv");
  writeFileSync(file, ["School_Id,Org_Name,Org_Type,Latitude,Longitude", ...rows, ""].join("\n"));
  return stack.command(["schools", "import", file, ...flags]);
}

it("suggests places and locates a suburb for anyone", async () => {
  const get = (path) => stack.visitor().get(`/api/gazetteer/${path}`);
  const [place] = ok(await get("suggestions?q=otahu")).items;
  expect(place).toMatchObject({ kind: "suburb", name: "Ōtāhuhu", city: "Auckland" });
  expect(ok(await get("location?suburb=Otahuhu&city=auckland")).location).toEqual({
    lat: place.lat,
    lng: place.lng,
    region: "Auckland",
    precision: "suburb",
  });
  expect(ok(await get("location?city=Atlantis"))).toEqual({ location: null, places: [] });
  expect((await get(`suggestions?q=${"a".repeat(LIMITS.placeName + 1)}`)).status).toBe(400);
});

it("gives a listing with no pin its suburb's position, and follows a new address", async () => {
  const member = await stack.member();
  const listing = await member.createListing({ suburb: "Frankton", city: "Hamilton" });
  expect(listing).toMatchObject({
    region: "Waikato",
    location_approximate: true,
    lat: expect.closeTo(-37.8, 1),
  });
  const moved = await member.put(`/api/me/properties/${listing.id}`, {
    ...listing,
    city: "Queenstown",
  });
  expect(ok(moved)).toMatchObject({ region: "Otago", lat: expect.closeTo(-45, 1) });
});

it("works out a missing city, and refuses only where it cannot", async () => {
  const member = await stack.member();
  const create = (address) =>
    member.post("/api/me/properties", { title: "Home", address_line1: "1 Rata St", ...address });
  expect((await create({ suburb: "New Lynn", region: "Auckland" })).body).toMatchObject({
    city: "Auckland",
    place_id: "new-lynn.auckland",
  });
  expect((await create({ suburb: "Nowhere" })).body.errors).toEqual([
    { field: "city", detail: "City is required" },
  ]);
  const asked = await create({ suburb: "Muriwai" });
  expect(asked.status).toBe(400);
  expect(asked.body.detail).toMatch(/"Muriwai, Gisborne" or "Muriwai, Auckland"/);
  expect((await create({ suburb: "Muriwai", place_id: "muriwai.auckland" })).body).toMatchObject({
    region: "Auckland",
    location_approximate: true,
  });
  // The release took this, so it is still taken, but with nothing guessed.
  expect((await create({ suburb: "Muriwai", city: "Muriwai" })).body).toMatchObject({
    place_id: null,
    region: null,
    lat: null,
  });
});

// The schools are on Stewart Island, far from the listings of the other tests that share this stack.
it("shows imported schools on an existing listing, and no later mishap loses them", async () => {
  const member = await stack.member();
  const { id } = await member.createListing({
    suburb: "Oban",
    city: "Stewart Island",
    lat: -46.9,
    lng: 168.1,
  });
  const nearby = async () => ok(await stack.visitor().get(`/api/properties/${id}`)).nearby_schools;
  expect(await nearby()).toEqual([]);

  const first = await importSchools(["1,Far School,Composite,-46.95,168.1", "2,Lost School,,,"]);
  expect(first.stdout).toContain(
    "Read 1 school and skipped 1 row.\n  Row 3, Lost School: no coordinates",
  );
  const excerpt = await importSchools(["3,Te Kura Tūtata,Composite,-46.91,168.1"]);
  expect(excerpt.stdout).toContain("Kept 1 stored school");
  const bad = await importSchools(["1,Far School,Composite,168.1,-46.95"], "--replace");
  expect(bad).toMatchObject({
    code: 1,
    stderr: "The file holds no usable school. Nothing was changed.\n",
  });

  await expect.poll(nearby, { timeout: 20_000 }).toEqual([
    { name: "Te Kura Tūtata", type: "Composite", distance: 1.11, lat: -46.91, lng: 168.1 },
    { name: "Far School", type: "Composite", distance: 5.56, lat: -46.95, lng: 168.1 },
  ]);
});
