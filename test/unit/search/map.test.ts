import { expect, test } from "vitest";
import { clusterHomes } from "#lambdas/search/engine/clusters.ts";
import { generateListings } from "#test/bench/market.ts";
import { catalogueOf, home } from "#test/support/homes.ts";

const mapOf = (listings, zoom) => clusterHomes(catalogueOf(listings).select({}), zoom);

test("at every zoom each home is in one marker, and a cluster's box finds its homes", () => {
  const catalogue = catalogueOf([...generateListings(600, { now: 1.8e12 })]);
  for (const zoom of [0, 5, 9.5, 22]) {
    const { pins, clusters, total, bounds } = clusterHomes(catalogue.select({}), zoom);
    expect(clusters.reduce((sum, { count }) => sum + count, pins.length)).toBe(600);
    expect([total, catalogue.count({ bbox: bounds })]).toEqual([600, 600]);
    expect(pins.length + clusters.length).toBeLessThan(150);
    for (const { bbox, count } of clusters) {
      expect(catalogue.count({ bbox })).toBeGreaterThanOrEqual(count);
    }
  }
});

test("neighbours part as the map zooms in, and a pin shows only an advertised price", () => {
  const street = [
    home("asking", { lat: -36.85, lng: 174.75, price: 910_000, tier: "gold" }),
    home("auction", { lat: -36.85, lng: 174.752, price: 910_000, price_text: "Auction" }),
    home("unplaced", { lat: null, lng: null }),
  ];
  expect(mapOf(street, 12)).toMatchObject({ pins: [], clusters: [{ count: 2 }], total: 3 });
  expect(mapOf(street, 17).pins).toEqual([
    { id: "asking", lat: -36.85, lng: 174.75, price: 910_000, tier: "gold" },
    { id: "auction", lat: -36.85, lng: 174.752, price: null, tier: "free" },
  ]);
});

test("the bounds reach the Chathams the short way round", () => {
  const { bounds } = mapOf(
    [home("a", { lat: -41.3, lng: 174.8 }), home("b", { lat: -43.9, lng: -176.6 })],
    5,
  );
  expect(bounds.map(Math.round)).toEqual([175, -44, -177, -41]);
});

test("no homes give no bounds", () => {
  expect(mapOf([], 5)).toEqual({ pins: [], clusters: [], total: 0, bounds: null });
});
