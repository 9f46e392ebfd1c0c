import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoOverflow,
  PHONE,
  test,
} from "#test/support/e2e.ts";
import { homePage, listHomes } from "#test/support/home-page.ts";

const HOMES = [
  {
    title: "South",
    price: 700_000,
    suburb: "Addington",
    city: "Christchurch",
    lat: -43.53,
    lng: 172.63,
  },
  { title: "Upstairs", price: 500_000, lat: -36.85, lng: 174.76 },
  { title: "Downstairs", price: 520_000, lat: -36.85, lng: 174.76 },
  { title: "Next door", price: 1_250_000, lat: -36.86, lng: 174.74 },
];

for (const viewport of [DESKTOP, PHONE]) {
  test(`the map searches as it moves, at ${viewport.width} px`, async ({ page, stack }) => {
    const word = await listHomes(await stack.member(), HOMES);
    const home = homePage(page);
    const map = page.getByRole("region", { name: "Map of results" });
    const pin = (name) => map.getByRole("button", { name });
    const selected = page.getByRole("region", { name: "Selected on the map" });
    // On a phone the map takes the list's place.
    async function expectListed(titles) {
      if (viewport === PHONE) await home.button("Hide map").click();
      await expect(home.titles).toHaveText(titles);
      if (viewport === PHONE) await page.goBack();
    }
    await page.setViewportSize(viewport);
    await page.goto(`/?q=${word}`);
    await home.button("Show map").click();
    await expect(pin("Home at $700,000")).toHaveText("$700k");
    await expect(page).toHaveURL(`/?q=${word}&view=map`);

    await pin("3 homes").click();
    await expect(page).toHaveURL(/bbox=/);
    await expectListed(["Next door", "Downstairs", "Upstairs"]);

    await pin("2 homes").press("Enter");
    await expect(selected.getByRole("link")).toHaveText([/Downstairs/, /Upstairs/]);
    await expect(selected).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await expectNoOverflow(page);
    await page.keyboard.press("Escape");
    await expect(pin("2 homes")).toBeFocused();

    await pin("Home at $1,250,000").click();
    await selected.getByRole("link", { name: "Next door" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Next door");
    await page.goBack();
    await expect(pin("Home at $1,250,000")).toBeVisible();

    const area = page.url();
    await map.press("ArrowRight");
    await expect(page).not.toHaveURL(area);

    await home.button("Remove Map area").click();
    await expect(pin("Home at $700,000")).toBeVisible();
    await expectListed(["Next door", "Downstairs", "Upstairs", "South"]);
    await expect(page).toHaveURL(`/?q=${word}&view=map`);
  });
}
