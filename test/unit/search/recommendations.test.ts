import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "#domain/time/duration.ts";
import { promotedHomes } from "#lambdas/search/engine/featured.ts";
import { similarHomes } from "#lambdas/search/engine/similar.ts";
import { catalogueOf, home } from "#test/support/homes.ts";

const NOW = Date.parse("2027-04-01T00:00:00Z");
const ids = (hits) => hits.map(({ id }) => id);

const platinum = (id, daysLeft) =>
  home(id, { tier: "platinum", featured_until: new Date(NOW + daysLeft * DAY_MS).toISOString() });

test("a purchase shows first, the rest take turns, and a lapsed one never shows", () => {
  const running = Array.from({ length: 12 }, (_, i) => platinum(`running-${i}`, 10));
  const catalogue = catalogueOf([...running, platinum("new", 28), platinum("lapsed", -0.01)]);
  const hours = Array.from({ length: 20 }, (_, hour) =>
    ids(promotedHomes(catalogue, { tier: "platinum" }, NOW + hour * HOUR_MS)),
  );
  for (const shown of hours) expect([shown[0], shown.length]).toEqual(["new", 6]);
  expect(new Set(hours.flat())).toEqual(new Set(["new", ...ids(running)]));
});

const TYPICAL = { region: "Otago", lat: -45.87, lng: 170.5, beds: 3, price: 900_000 };

test("similar homes are the nearest in place, price, size and type", () => {
  const subject = home("subject", TYPICAL);
  const catalogue = catalogueOf([
    subject,
    home("twin", TYPICAL),
    home("larger", { ...TYPICAL, beds: 4 }),
    home("flat", { ...TYPICAL, property_type: "apartment" }),
    home("distant", { ...TYPICAL, city: "Wānaka", lat: -44.7, lng: 169.1 }),
    home("sold", { ...TYPICAL, status: "sold" }),
    home("elsewhere", { ...TYPICAL, region: "Northland", city: "Paihia" }),
  ]);
  expect(ids(similarHomes(catalogue, subject))).toEqual(["twin", "larger", "flat", "distant"]);
});

test("similar homes do not tell one hidden price from another in its band", () => {
  const others = [905, 930, 960, 995].map((k) => home(`h${k}`, { ...TYPICAL, price: k * 1000 }));
  const [low, high] = [910_000, 990_000].map((price) =>
    similarHomes(catalogueOf(others), home("a", { ...TYPICAL, price, price_text: "Auction" })),
  );
  expect(low).toHaveLength(4);
  expect(low).toEqual(high);
});
