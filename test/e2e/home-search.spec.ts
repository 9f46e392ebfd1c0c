import { expect, expectAccessible, expectNoOverflow, test, uniqueWord } from "#test/support/e2e.ts";
import { homePage, listHomes } from "#test/support/home-page.ts";

test("a buyer searches in plain words and by suggestion, with the keyboard alone", async ({
  page,
  stack,
}) => {
  const [first, second] = [`Ō${uniqueWord()}`, uniqueWord()];
  const word = await listHomes(await stack.member(), [
    { title: "Match", suburb: first, beds: 3, price: 1_100_000 },
    { title: "Dear", suburb: first, beds: 3, price: 1_300_000 },
    { title: "Small", suburb: first, beds: 1, price: 500_000 },
    { title: "Nearby", suburb: second, beds: 4, price: 900_000 },
  ]);
  const home = homePage(page);
  const { keyboard } = page;
  await page.goto("/");
  await expect(home.cards).toHaveCount(12);

  await keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to main content" })).toBeInViewport();
  await keyboard.press("Enter");
  await keyboard.press("Tab");
  await expect(home.box).toBeFocused();

  await keyboard.insertText(`3 bed house in ${first.replace("Ō", "o")} under 1.2m ${word}`);
  await keyboard.press("Enter");
  await expect(home.chips).toHaveText([first, "House", "3+ beds", "Up to $1,200,000", `“${word}”`]);
  await expect(home.box).toHaveValue("");
  await expect(home.heading).toHaveText("1 Property For Sale");
  await expect(home.titles).toHaveText(["Match"]);

  await keyboard.insertText(second.slice(0, 8));
  const suggestion = page.getByRole("option", { name: `${second} Suburb in Auckland 1 home` });
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([new RegExp(second)]);
  await keyboard.press("ArrowDown");
  await expect(home.box).toHaveAttribute(
    "aria-activedescendant",
    await suggestion.getAttribute("id"),
  );
  await expectAccessible(page);
  await keyboard.press("Enter");
  await expect(home.titles).toHaveText(["Nearby", "Match"]);

  await tabTo(page, home.button("Remove 3+ beds"));
  await keyboard.press("Enter");
  await expect(home.titles).toHaveText(["Nearby", "Small", "Match"]);
  await expect(home.button("Remove Up to $1,200,000")).toBeFocused();

  await tabTo(page, home.button("Save Nearby"));
  await keyboard.press("Space");
  await page.reload();
  await expect(home.button("Save Nearby")).toHaveAttribute("aria-pressed", "true");

  await tabTo(page, page.getByRole("link", { name: "Match" }));
  await keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Match");
  await expect(page.getByRole("main")).toBeFocused();
});

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab never reached ${target}`);
}

test("prices are read as people type them, and a home with none is never $0", async ({
  page,
  stack,
}) => {
  const word = await listHomes(await stack.member(), [
    { title: "Unpriced" },
    { title: "Cottage", price: 850_000, beds: 2, tenure: "leasehold", property_type: "unit" },
    { title: "Estate", price: 25_000_000, beds: 6 },
  ]);
  const home = homePage(page);
  const [min, max] = ["Minimum", "Maximum"].map((end) => page.getByLabel(`${end} price`));
  await page.goto(`/?q=${word}`);
  await expect(home.cards.last()).toContainText("Price by negotiation");

  await page.getByLabel("Sort by").selectOption("Lowest price");
  await expect(home.titles).toHaveText(["Cottage", "Estate", "Unpriced"]);
  await page.getByLabel("Sort by").selectOption("Highest price");
  await expect(home.titles).toHaveText(["Estate", "Cottage", "Unpriced"]);

  await home.button("More Options").click();
  await min.fill("1,250,000");
  await max.fill("$850k");
  await max.press("Enter");
  await expect(min).toHaveAccessibleDescription(/minimum price is above the maximum/);
  await expectAccessible(page);
  await home.button("Swap the two prices").click();
  await home.button("Show 1 home").click();
  await expect(home.titles).toHaveText(["Cottage"]);

  await home.button(/^Price/).click();
  await min.fill("1.2");
  await max.fill("a lot");
  await max.press("Enter");
  await expect(max).toHaveAccessibleDescription(/Enter a price such as/);
  await expect(min).toHaveValue("$1,200,000");
  await expectAccessible(page);
  await max.fill("30000000");
  await max.press("Enter");
  await expect(home.titles).toHaveText(["Estate"]);
  await expect(home.button("Price: $1.2m–$30m")).toBeFocused();
  await home.button("Include it").click();
  await expect(home.titles).toHaveText(["Estate", "Unpriced"]);

  await home.button("More Options").click();
  await min.fill("");
  await home.panel.getByLabel("Beds", { exact: true }).selectOption("2+");
  await home.panel.getByLabel("Unit", { exact: true }).check();
  await home.panel.getByLabel("Townhouse").check();
  await home.panel.getByLabel("Tenure").selectOption("Leasehold");
  await home.panel.getByLabel("Suburb").fill("Kelburn, ponsonby");
  await home.panel.getByLabel("Suburb").press("Enter");
  await expect(page).toHaveURL(
    /propertyType=townhouse&propertyType=unit.*suburb=Kelburn&suburb=ponsonby/,
  );
  await expect(home.titles).toHaveText(["Cottage"]);
  await expect(home.button("More Options")).toHaveAccessibleName(/filters are active/);

  await home.button("Clear all").click();
  await expect(page).toHaveURL("/?sort=price_desc");
  await home.button("More Options").click();
  await expect(max).toHaveValue("");
  await expect(home.box).toHaveValue("");
});

test("Back, by either control or after a reload, gives the same results and position", async ({
  page,
}) => {
  const home = homePage(page);
  await page.goto("/?q=demo+listing");
  await home.button("More Options").click();
  await home.panel.getByLabel("Beds", { exact: true }).selectOption("2+");
  await home.button(/^Show \d+ homes$/).click();
  await expect(home.heading).toBeFocused();
  for (const count of [24, 36]) {
    await home.button("Show more").click();
    await expect(home.cards).toHaveCount(count);
    await expect(home.cards.nth(count - 12).getByRole("link")).toBeFocused();
    await expect(home.cards.nth(count - 12)).toBeInViewport();
  }
  const [url, titles] = [page.url(), await home.titles.allTextContents()];
  const thirtieth = home.cards.nth(29);
  await thirtieth.scrollIntoViewIfNeeded();
  const position = () => page.evaluate(() => Math.round(scrollY));
  const before = await position();

  for (const goBack of [
    () => page.goBack(),
    () => page.getByText("Back to results").click(),
    () => page.reload().then(() => page.goBack()),
  ]) {
    await thirtieth.click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(titles[29]);
    await goBack();
    await expect(page).toHaveURL(url);
    await expect(home.titles).toHaveText(titles);
    await expect.poll(position).toBe(before);
  }
});

test("a slow answer never replaces a later one, and a misspelt place is put right", async ({
  page,
  stack,
}) => {
  const seller = await stack.member();
  const suburb = uniqueWord();
  const [slow, quick] = await Promise.all([
    listHomes(seller, [{ title: "Slow" }]),
    listHomes(seller, [{ title: "Quick", suburb }]),
  ]);
  const home = homePage(page);
  await page.goto(`/?q=${encodeURIComponent('100% * \\ " 🏠 <b>')}${slow}`);
  await expect(page.getByText("No properties found")).toBeVisible();
  await expect(page.getByText("Try adjusting your filters")).toBeVisible();

  for (const path of ["interpretation?q", "properties?words"]) {
    const held = [];
    await page.route(`**/api/${path}=${slow}`, (route) => held.push(route), { times: 1 });
    await home.search(slow);
    await expect.poll(() => held.length).toBe(1);
    await home.search(quick);
    await expect(home.titles).toHaveText(["Quick"]);
    await expect(home.chips).toHaveText([`“${quick}”`]);
    // The page has given the earlier request up, so its answer has nowhere to land.
    await expect.poll(() => held[0].request().failure()?.errorText).toBe("net::ERR_ABORTED");
  }

  await home.search(`${suburb.slice(0, 5)}a${suburb.slice(6)}`);
  await home.button(`Did you mean ${suburb}?`).click();
  await expect(home.titles).toHaveText(["Quick"]);
});

test("a search that is loading or has failed says so, and can be tried again", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 429|ERR_FAILED/);
  const home = homePage(page);
  const held = [];
  await page.route("**/api/properties?*", (route) => held.push(route));
  await page.goto("/?q=demo+listing&beds=lots&page=-3&sort=sideways");
  await expect(home.heading).toHaveText("Loading properties...");
  await expect(page.locator("[data-skeleton]")).toHaveCount(6);

  await expect.poll(() => held.length).toBe(1);
  await held[0].fulfill({ status: 429, json: { message: "Too Many Requests" } });
  await expect(page.getByRole("alert")).toContainText("Please wait a moment and try again");
  await page.unrouteAll();
  await home.button("Try again").click();
  await expect(home.cards).toHaveCount(12);

  await page.route("**/api/properties?*", (route) => route.abort());
  await home.button("Show more").click();
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await expect(home.cards).toHaveCount(12);
  await page.unrouteAll();
  await home.button("Try again").click();
  await expect(home.cards).toHaveCount(24);
});

test("a second sentence is a new search, and a district picked for it is one chip", async ({
  page,
  stack,
}) => {
  const word = await listHomes(await stack.member(), [
    { title: "Shore", suburb: "Takapuna" },
    { title: "Leased", suburb: "Devonport", tenure: "leasehold" },
    { title: "Central", suburb: "Ponsonby" },
  ]);
  const home = homePage(page);
  await page.goto("/");
  await home.search("2 bed under 900k");
  await expect(home.chips).toHaveText(["2+ beds", "Up to $900,000"]);
  await home.search(`no leasehold ${word}`);
  await expect(home.chips).toHaveText(["Not leasehold", `“${word}”`]);

  await page.goto(`/?excludeTenure=leasehold&words=${word}`);
  await home.box.fill("north sh");
  await page.getByRole("option", { name: /^North Shore District \d+ homes$/ }).click();
  await expect(page).toHaveTitle(/Homes for sale in North Shore/);
  await expect(home.chips).toHaveText(["North Shore", "Not leasehold", `“${word}”`]);
  await expect(home.titles).toHaveText(["Shore"]);
  await home.button("Remove North Shore").click();
  await expect(home.titles).toHaveText(["Central", "Shore"]);
});

test("a year built is typed in the panel or the box, and shown without a comma", async ({
  page,
  stack,
}) => {
  const word = await listHomes(await stack.member(), [
    { title: "Villa", year_built: 1905 },
    { title: "Brick", year_built: 1965 },
    { title: "Unstated" },
  ]);
  const home = homePage(page);
  await page.goto(`/?q=${word}`);
  await home.button("More Options").click();
  const year = home.panel.getByLabel("Built since");
  await year.fill("65");
  await year.press("Enter");
  await expect(home.panel.getByText("Enter at least 1800")).toBeVisible();
  await year.fill("1965");
  await year.press("Enter");
  await expect(home.chips).toHaveText(["Built 1965 or later", `“${word}”`]);
  await expect(home.titles).toHaveText(["Brick"]);
  await home.button("More Options").click();
  await expect(year).toHaveValue("1965");
  await page.keyboard.press("Escape");

  await home.search(`${word} built after 1900`);
  await expect(home.titles).toHaveText(["Brick", "Villa"]);
  await page.goBack();
  await page.reload();
  await expect(home.titles).toHaveText(["Brick"]);
});

test("the panel never contradicts the chips", async ({ page }) => {
  const home = homePage(page);
  await page.goto("/");
  await home.search("north shore, no apartments or leasehold");
  await expect(home.chips).toHaveText(["North Shore", "Not apartment", "Not leasehold"]);
  await home.button("More Options").click();
  await home.panel.getByLabel("Apartment", { exact: true }).click();
  await home.panel.getByLabel("Tenure").selectOption("Leasehold");
  await home.panel.getByLabel("Suburb").fill("Ponsonby");
  await home.panel.getByLabel("Suburb").press("Enter");
  await expect(home.chips).toHaveText(["Ponsonby", "Apartment", "Leasehold"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the first screen shows the chips and a home, and Back closes a sheet or the map", async ({
    page,
  }) => {
    const home = homePage(page);
    await page.goto("/");
    await expect(home.cards).toHaveCount(12);
    await home.search("Ponsonby or north shore no leasehold no apartments under 2m");
    const chips = page.getByRole("list", { name: "Active filters" });
    await expect(chips).toContainText(/Ponsonby, Auckland\s*or\s*North Shore/);
    await expect(home.heading).toHaveText(/\d+ Propert/);
    await expect(home.heading).toBeInViewport();
    const floating = await home.button("AI Property Assistant").boundingBox();
    await expect
      .poll(() => chips.evaluate((list) => list.getBoundingClientRect().bottom))
      .toBeLessThan(floating.y);
    await expectNoOverflow(page);
    const price = await home.cards.first().getByRole("paragraph").first().boundingBox();
    expect(price.y + price.height).toBeLessThan(floating.y);

    const url = page.url();
    await home.button("More Options").click();
    await home.panel.getByLabel("Pets allowed").check();
    await page.goBack();
    await expect(home.panel).toBeHidden();
    await home.button("Show map").click();
    await expect(home.cards).toHaveCount(0);
    await page.goBack();
    await expect(home.cards.first()).toBeInViewport();
    await expect(page).toHaveURL(url);
  });
});
