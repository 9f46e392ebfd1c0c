import { gzipSync } from "node:zlib";
import { homePage } from "#test/support/home-page.ts";

const LISTINGS_OPENED = 3;

/** Opens the home page, one search and three listings with an empty cache, and returns the traffic. */
export async function browse(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 780 } });
  const responses = [];
  page.on("response", (response) => {
    const path = new URL(response.url()).pathname;
    responses.push(
      response.body().then(
        (body) => ({ path, bytes: gzipSync(body).length }),
        () => ({ path, bytes: 0 }),
      ),
    );
  });
  page.setDefaultTimeout(120_000);
  const home = homePage(page);
  const settle = () => page.waitForTimeout(2000);
  await page.goto(url);
  await home.cards.first().waitFor();
  await home.search("Auckland");
  await settle();
  for (let opened = 0; opened < LISTINGS_OPENED; opened++) {
    const viewed = page.waitForResponse(/\/views$/);
    await home.titles.nth(opened).getByRole("link").click();
    await viewed;
    await page.keyboard.press("End");
    await settle();
    await page.goBack();
  }
  const all = await Promise.all(responses);
  await page.close();
  // Each file counts once, because the browser caches it.
  const files = new Map(
    all.filter(({ path }) => !path.startsWith("/api/")).map(({ path, bytes }) => [path, bytes]),
  );
  const api = all.filter(({ path }) => path.startsWith("/api/"));
  const own = [...files].filter(([path]) => !path.startsWith("/media/")).map(([, bytes]) => bytes);
  const bytes = [...own, ...api.map((each) => each.bytes)].reduce((a, b) => a + b);
  return { invocations: api.length, files: own.length, kilobytes: bytes / 1000 };
}
