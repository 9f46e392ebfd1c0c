import { readdirSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, it } from "vitest";
import { newListingSchema } from "#domain/listings/input.ts";
import { PROPERTY_TYPES, SALE_METHODS, TENURES } from "#domain/listings/options.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { distanceKm } from "#domain/places/distance.ts";
import { locate } from "#domain/places/locate.ts";
import { advertisedPrice } from "#domain/prices/price.ts";
import { formatNzTime, formatNzWeekday } from "#domain/time/nz-time.ts";
import { demoListings } from "#lambdas/demo/listings.ts";

const PUBLIC = new URL("../../../web/public/", import.meta.url);
// Daylight saving ends on 4 April, between the first weekend and the second.
const NOW = new Date("2027-03-25T20:00:00Z");
const listings = demoListings("owner", NOW);
const distinct = (read) => new Set(listings.flatMap(read));

it("makes the same 265 valid listings whoever loads them, and whenever", () => {
  const fixed = ({ id, title, price, lat, description }) => [id, title, price, lat, description];
  expect(distinct(({ id }) => id).size).toBe(265);
  expect(demoListings("other", new Date("2031-01-01")).map(fixed)).toEqual(listings.map(fixed));
  for (const listing of listings) {
    expect(newListingSchema.safeParse(listing).error).toBeUndefined();
    expect(listing).toMatchObject({
      is_demo: true,
      description: expect.stringMatching(/^DEMO LISTING/),
    });
    expect(listing.title + listing.description).not.toMatch(/[{}]|undefined|null/);
  }
});

it("shows every kind of listing, from $385,000 to $3.8 million", () => {
  const prices = listings.flatMap(({ price }) => price ?? []);
  expect([Math.min(...prices), Math.max(...prices)]).toEqual([385_000, 3_800_000]);
  expect(prices.length).toBeLessThan(265);
  expect(distinct((each) => each.property_type)).toEqual(new Set(PROPERTY_TYPES));
  expect(distinct((each) => each.sale_method)).toEqual(new Set(SALE_METHODS));
  expect(distinct((each) => each.tenure)).toEqual(new Set(TENURES));
  expect(distinct((each) => each.tier)).toEqual(new Set(["free", "gold"]));
  expect(distinct((each) => each.description).size).toBeGreaterThan(255);
  const highlighted = listings.filter((each) => each.featured_until > NOW.toISOString());
  expect(highlighted.map(({ tier }) => tier)).toEqual(Array(4).fill("gold"));
});

it("has answers for the searches that the manual suggests", () => {
  const family = listings.filter(
    (each) => each.city === "Wellington" && each.property_type === "house" && each.beds === 3,
  );
  expect(
    family.filter((each) => (advertisedPrice(each) ?? Infinity) < 900_000).length,
  ).toBeGreaterThan(4);
  const ponsonby = listings.filter(({ suburb }) => suburb === "Ponsonby");
  expect(new Set(ponsonby.map(({ images }) => images[0])).size).toBeGreaterThan(3);
  expect(ponsonby.some((each) => each.beds >= 3 && (advertisedPrice(each) ?? Infinity) < 2e6)).toBe(
    true,
  );
});

it("places each listing where the gazetteer has its suburb or town, in all sixteen regions", () => {
  for (const listing of listings) {
    const place = locate(listing, builtInGazetteer());
    expect(distanceKm(listing, place), listing.suburb).toBeLessThan(
      place.precision === "suburb" ? 3 : 20,
    );
  }
  expect(distinct(({ region }) => region).size).toBe(16);
});

it("holds open homes on coming weekends, at one New Zealand time across daylight saving", () => {
  const open = listings.filter(({ open_homes }) => open_homes.length > 0);
  expect(open.length).toBeGreaterThan(100);
  for (const { open_homes, closes_at } of open) {
    const starts = open_homes.map(({ start_time }) => start_time);
    expect(starts[0] > NOW.toISOString()).toBe(true);
    expect(formatNzWeekday(starts[0])).toMatch(/^(Saturday|Sunday)/);
    expect(new Set(starts.map(formatNzTime)).size).toBe(1);
    expect(closes_at === null || closes_at > starts.at(-1)).toBe(true);
  }
});

it("never repeats a cover within four cards of the default order", () => {
  const covers = listings
    .toSorted((a, b) => b.tier.localeCompare(a.tier) || b.created_at.localeCompare(a.created_at))
    .map(({ images }) => images[0]);
  expect(covers.filter((cover, at) => covers.slice(at + 1, at + 5).includes(cover))).toEqual([]);
});

it("uses all fifteen illustrations, each a small 3:2 picture", async () => {
  const paths = readdirSync(new URL("media/demo", PUBLIC)).map((name) => `/media/demo/${name}`);
  expect(paths).toHaveLength(15);
  expect(distinct(({ images }) => images)).toEqual(new Set(paths));
  for (const path of paths) {
    const bytes = readFileSync(new URL(`.${path}`, PUBLIC));
    expect(bytes.length).toBeLessThan(12 * 1024);
    expect(await sharp(bytes).metadata()).toMatchObject({ width: 900, height: 600 });
  }
});

it("gives each building a year, a recent one if it is new, and bare land none", () => {
  for (const { beds, new_build, year_built } of listings) {
    if (beds === null) expect(year_built).toBeNull();
    else expect(year_built).toBeGreaterThanOrEqual(new_build ? 2025 : 1900);
  }
});
