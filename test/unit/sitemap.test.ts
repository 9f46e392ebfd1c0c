import { randomUUID } from "node:crypto";
import { XMLParser } from "fast-xml-parser";
import { expect, it } from "vitest";
import { sitemapXml } from "#lambdas/pages/sitemap.ts";

const SITE = "https://a-rather-long-name-for-a-property-marketplace.example.co.nz";
const LAMBDA_ANSWER_BYTES = 6_000_000;

it("splits 58,000 listings into files that a Lambda can answer, each listing once", () => {
  const entries = Array.from({ length: 58_000 }, () => ({
    path: `/property/${randomUUID()}`,
    changedAt: "2027-04-03T00:00:00.000Z",
  }));
  const { sitemapindex } = new XMLParser().parse(sitemapXml(SITE, entries));
  const pages = sitemapindex.sitemap.map(({ loc }) =>
    Number(new URL(loc).searchParams.get("page")),
  );
  expect(pages).toEqual([1, 2, 3]);

  const listed = pages.flatMap((page) => {
    const xml = sitemapXml(SITE, entries, page);
    expect(JSON.stringify(xml).length).toBeLessThan(LAMBDA_ANSWER_BYTES);
    return xml.match(/(?<=<loc>)[^<]+/g);
  });
  expect(listed.join()).toBe(entries.map(({ path }) => SITE + path).join());
  expect(sitemapXml(SITE, entries, 4)).toBeNull();
});
