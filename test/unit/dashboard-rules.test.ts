import { describe, expect, test } from "vitest";
import { ownListingMatcher } from "#domain/listings/own-filter.ts";
import { nzDaysUpTo } from "#domain/time/nz-time.ts";
import { returnPath } from "#web/features/auth/return-path.ts";
import { featuringNote, upgradeLoss } from "#web/features/my-properties/featuring.ts";
import { withWrites } from "#web/shared/api/recent-writes.ts";

test("a run of days ends on the New Zealand date and crosses a clock change", () => {
  expect(nzDaysUpTo("2027-04-04T12:30:00Z", 3)).toEqual(["2027-04-03", "2027-04-04", "2027-04-05"]);
  expect(nzDaysUpTo("2027-09-26T11:30:00Z", 3)).toEqual(["2027-09-25", "2027-09-26", "2027-09-27"]);
});

test.each([
  ["/dashboard/properties?q=a#b", "/dashboard/properties?q=a#b"],
  [null, "/"],
  ["/auth?next=/auth", "/"],
  ["https://elsewhere.example/", "/"],
  ["//elsewhere.example", "/"],
  ["/\\elsewhere.example", "/"],
  ["/.//elsewhere.example", "/"],
  ["//", "/"],
])("signing in from %s returns to %s", (next, expected) => {
  expect(returnPath(next, "https://site.example")).toBe(expected);
});

test.each([
  [{ q: "KOWHAI beach otaki kapiti" }, true],
  [{ q: "kōwhai piha" }, false],
  [{ q: "sunny" }, false],
  [{ q: "Beach Road" }, true],
  [{ q: "beach street" }, false],
  [{ q: "KR1005" }, true],
  [{ q: "kr-1005" }, true],
  [{ q: "KR1006" }, false],
  [{ q: "villa", status: "sold" }, true],
  [{ q: "villa", status: "draft" }, false],
])(
  "My Properties matches every word in the title, address and reference: %j is %s",
  (filter, expected) => {
    const address = {
      address_line1: "1 Beach Rd",
      suburb: "Ōtaki",
      city: "Kāpiti",
      external_id: "KR-1005",
    };
    const listing = { title: "Kōwhai villa", description: "Sunny", status: "sold", ...address };
    expect(ownListingMatcher(filter)(listing)).toBe(expected);
  },
);

test("a paid listing says when its days on the home page end, and what deleting it loses", () => {
  const paid = { tier: "platinum", status: "for_sale", featured_until: "2027-03-28T12:00:00Z" };
  const [during, after] = [new Date("2027-03-10"), new Date("2027-04-10")];
  expect(featuringNote(paid, during)).toBe("Featured on the home page until 29 March 2027");
  expect(featuringNote({ ...paid, status: "sold" }, during)).toMatch(/^Off the home page/);
  expect(featuringNote(paid, after)).toMatch(/ended on 29 March 2027/);
  expect(upgradeLoss(paid, during)).toMatch(/Platinum upgrade, with .* until 29 March 2027/);
  expect(upgradeLoss(paid, after)).toMatch(/Platinum upgrade\. /);
  expect(upgradeLoss({ tier: "free" })).toBeNull();
});

describe("a list with the member's recent writes", () => {
  const item = (day, version = 1) => ({ id: `id${day}`, created_at: `2027-01-0${day}`, version });
  const page = (items, more = {}) => [{ items, next_cursor: null, askedAt: 0, ...more }];
  const wrote = (written) => ({ id: written.id, item: written, at: 0 });

  test("shows a create, an edit and a delete that the index has not", () => {
    const writes = [wrote(item(3)), wrote(item(1, 2)), { id: "id2", item: null, at: 0 }];
    expect(withWrites(page([item(2), item(1)]), writes)).toEqual([item(3), item(1, 2)]);
  });

  test("leaves an item that belongs to a later page until that is loaded", () => {
    const pages = page([item(5)], { next_cursor: "more" });
    expect(withWrites(pages, [wrote(item(1))])).toEqual([item(5)]);
  });

  test("prefers the index once it has caught up, or was read long after", () => {
    const isNewer = (listed, written) => listed.version >= written.version;
    expect(withWrites(page([item(1, 3)]), [wrote(item(1, 2))], isNewer)).toEqual([item(1, 3)]);
    expect(withWrites(page([], { askedAt: 61_000 }), [wrote(item(1))])).toEqual([]);
  });
});
