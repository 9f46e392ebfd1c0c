import { readFileSync } from "node:fs";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { XMLParser } from "fast-xml-parser";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ok, ownStack, stack, useEnvironmentOf } from "#test/support/api.ts";

const SHELL = readFileSync("web/index.html", "utf8");
const NO_INDEX = '<meta name="robots" content="noindex">';

const site = await ownStack({ INDEXING: "on", DEMO_DATA: "true" });
useEnvironmentOf(site);
const { s3 } = await import("#lambdas/platform/files/s3.ts");
const deploy = (Body) =>
  s3.send(new PutObjectCommand({ Bucket: site.environment.WEB_BUCKET, Key: "index.html", Body }));
await deploy(SHELL);

const seller = await site.member();
const visitor = site.visitor();
const pageOf = async ({ id }) => ok(await visitor.get(`/property/${id}`));
const metas = (html, name) =>
  [...html.matchAll(RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`, "g"))].map(
    (m) => m[1],
  );
const dataIn = (html, id) => JSON.parse(RegExp(`id="${id}">(.*?)</script>`, "s").exec(html)[1]);

describe("a listing's page", () => {
  test("has its own tags, and the API's answer inlined", async () => {
    const cover = "https://photos.example.test/1.jpg";
    const listing = await seller.createListing({
      address_line1: "12 Example Street",
      price: 850_000,
      beds: 3,
      description: "North facing.\n\nNew roof.",
      images: [cover],
    });
    const url = `${site.url}/property/${listing.id}`;
    const html = await pageOf(listing);

    expect(html.match(/<title>.*?<\/title>/g)).toEqual(["<title>Sunny villa | Verandah</title>"]);
    expect(metas(html, "description")).toEqual([
      "$850,000 · 3 bedroom house · 12 Example Street, Ponsonby, Auckland. North facing. New roof.",
    ]);
    expect(metas(html, "og:image")).toEqual([cover]);
    expect(html).toContain(`<link rel="canonical" href="${url}">`);
    expect(html).toMatch(RegExp(`<link rel="preload"[^>]* href="${cover}"`));
    expect(html).not.toContain(NO_INDEX);
    expect(html).not.toContain(seller.email);
    expect(dataIn(html, "structured-data")).toMatchObject({
      "@type": "RealEstateListing",
      url,
      offers: { price: 850_000, priceCurrency: "NZD" },
      about: { numberOfBedrooms: 3, address: { addressLocality: "Auckland" } },
    });
    expect(dataIn(html, "listing-data")).toEqual(
      ok(await visitor.get(`/api/properties/${listing.id}`)),
    );
  });

  test("cuts a long description at 200 characters", async () => {
    const html = await pageOf(await seller.createListing({ description: "Sunny. ".repeat(50) }));
    expect(metas(html, "description")[0]).toMatch(/^.{199}…$/);
  });

  test("gives the year built in its structured data", async () => {
    const html = await pageOf(await seller.createListing({ year_built: 1965 }));
    expect(dataIn(html, "structured-data").about.yearBuilt).toBe(1965);
  });

  test("describes a lifestyle property in full", async () => {
    const html = await pageOf(await seller.createListing({ property_type: "lifestyle", beds: 3 }));
    expect(metas(html, "description")[0]).toContain("3 bedroom lifestyle property ·");
  });

  test.each([[[]], [["/media/demo/villa.svg"]]])(
    "shares the site's image for %j",
    async (images) => {
      const html = await pageOf(await seller.createListing({ images }));
      expect(metas(html, "og:image")).toEqual([`${site.url}/share.png`]);
    },
  );

  test("keeps quotes, markup and replacement patterns as text", async () => {
    const title = `"Wow" </script></title></head><b>it's</b> <!-- $& $1 $\``;
    const html = await pageOf(await seller.createListing({ title, description: title }));

    expect(html).not.toMatch(/<b>|<!-- \$/);
    expect(html.match(/<\/head>/g)).toHaveLength(1);
    expect(metas(html, "og:title")).toEqual([
      "&quot;Wow&quot; &lt;/script&gt;&lt;/title&gt;&lt;/head&gt;&lt;b&gt;it&#39;s&lt;/b&gt; &lt;!-- $&amp; $1 $`",
    ]);
    expect(dataIn(html, "structured-data").name).toBe(title);
    expect(dataIn(html, "listing-data").title).toBe(title);
  });

  test("holds no hidden price, not even one that was once public", async () => {
    const { id, version } = await seller.createListing({ price: 913_579.25 });
    expect(await pageOf({ id })).toMatch(/913,?579\.25/);
    ok(await seller.put(`/api/me/properties/${id}`, { version, price_text: "Auction" }));
    const html = await pageOf({ id });

    expect(html).not.toMatch(/913,?579\.25/);
    expect(dataIn(html, "structured-data").offers).not.toHaveProperty("price");
  });

  test("is the same 404 for a draft as for a missing listing, and still starts the app", async () => {
    const draft = await seller.createListing({ status: "draft" });
    const missing = await visitor.get("/property/missing");

    expect(missing.status).toBe(404);
    expect(missing.text).toContain('<div id="root">');
    expect(missing.text).toContain(NO_INDEX);
    expect(await visitor.get(`/property/${draft.id}`)).toMatchObject({
      status: 404,
      text: missing.text,
    });
  });

  test("answers HEAD as it does GET, like the other paths that monitors watch", async () => {
    const { id } = await seller.createListing();
    for (const path of [`/property/${id}`, "/sitemap.xml", "/robots.txt", "/api/health"]) {
      expect(await visitor.send("HEAD", path), path).toMatchObject({ status: 200, text: "" });
    }
    expect((await visitor.send("HEAD", "/property/missing")).status).toBe(404);
  });

  test("is the same with a final slash", async () => {
    const { id } = await seller.createListing();
    expect(await pageOf({ id: `${id}/` })).toBe(await pageOf({ id }));
  });

  test("is a 503 that starts the app while the table fails", async () => {
    const { id } = await seller.createListing();
    await site.faults({ throttleEvery: 1 });
    onTestFinished(() => site.faults());
    const answer = await visitor.get(`/property/${id}`);

    expect(answer.status).toBe(503);
    expect(answer.text).toContain('<div id="root">');
  });

  test("follows a deploy within five seconds, and outlasts a failure of S3", async () => {
    const { readShell } = await import("#lambdas/pages/shell.ts");
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    onTestFinished(() => site.faults());
    const nextBuild = `${SHELL}\n`;
    await readShell();
    await deploy(nextBuild);
    expect(await readShell()).toBe(SHELL);

    vi.advanceTimersByTime(5000);
    expect(await readShell()).toBe(nextBuild);
    await site.faults({ s3Down: true });
    vi.advanceTimersByTime(5000);
    expect(await readShell()).toBe(nextBuild);
  });
});

describe("crawlers", () => {
  async function sitemapOf(caller) {
    const parser = new XMLParser({ isArray: (name) => name === "url" });
    const { urlset } = parser.parse(ok(await caller.get("/sitemap.xml")));
    return (urlset.url ?? []).map(({ loc }) => loc);
  }

  test("are shown homes for sale, but no draft and no demo listing", async () => {
    const draft = await seller.createListing({ status: "draft" });
    const forSale = await seller.createListing();
    const demo = ok(await visitor.get("/api/properties")).items.find(({ is_demo }) => is_demo);

    await expect.poll(() => sitemapOf(visitor)).toContain(`${site.url}/property/${forSale.id}`);
    expect((await sitemapOf(visitor)).join()).not.toMatch(RegExp(`${draft.id}|${demo.id}`));
    expect(await pageOf(demo)).toContain(NO_INDEX);
    expect(ok(await visitor.get("/robots.txt"))).toContain(`Sitemap: ${site.url}/sitemap.xml`);
    expect((await visitor.get("/sitemap.xml?page=2")).status).toBe(404);
    expect((await visitor.get("/sitemap.xml?page=x")).status).toBe(400);
  });

  test("are kept off a site that is not production", async () => {
    expect(ok(await stack.visitor().get("/robots.txt"))).toBe("User-agent: *\nDisallow: /\n");
    expect(await sitemapOf(stack.visitor())).toEqual([]);
  });
});
