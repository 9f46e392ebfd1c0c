import fc from "fast-check";
import { expect, test } from "vitest";
import { compactSearch, hasFilters, parseBbox } from "#domain/search/filters.ts";
import { fromSearchParams, toSearchParams } from "#domain/search/url.ts";
import { anySearch } from "#test/support/search-arbitraries.ts";

const read = (query) => fromSearchParams(new URLSearchParams(query));

test("a search survives its address", () => {
  const tidy = (value) => (typeof value === "string" ? value.trim() : value);
  fc.assert(
    fc.property(anySearch, (given) => {
      const entries = Object.entries(given).map(([name, value]) => [
        name,
        ["suburb", "city", "regions"].includes(name)
          ? [...new Set(value.map(tidy).filter(Boolean))]
          : tidy(value),
      ]);
      const search = Object.fromEntries(entries);
      expect(read(String(toSearchParams(search)))).toEqual(compactSearch(search));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a mangled address keeps what can be read", () => {
  const query = "maxPrice=$850k&minPrice=cheap&beds=-1&propertyType=castle&sort=up&bbox=1,2&q=bach";
  expect(read(query)).toEqual({ maxPrice: 850_000, q: "bach" });
});

test("a district in an address takes its usual name, or goes", () => {
  const query = "district=kapiti&district=Foo&district=K%C4%81piti+Coast&district=the+shore";
  expect(read(query)).toEqual({ district: ["Kāpiti Coast", "North Shore"] });
});

test("defaults and sorts are not filters", () => {
  expect(hasFilters({ q: " ", suburb: [], showDemoData: true, sort: "newest" })).toBe(false);
  expect(hasFilters({ anyPlace: true })).toBe(false);
  expect(hasFilters({ maxPrice: 0 })).toBe(true);
});

test("a map panned past the 180th meridian still names a real box", () => {
  expect(parseBbox("170,-45,185,-40")).toEqual([170, -45, -175, -40]);
  expect(parseBbox("-20,-80,400,80")).toEqual([-180, -80, 180, 80]);
  expect(parseBbox("170,-40,175,-45")).toBeNull();
});
