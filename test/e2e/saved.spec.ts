import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { adoptEnvironment } from "#local/functions/environment.ts";
import { age, editListing, linkIn } from "#test/support/alerts.ts";
import { expect, ok, PHONE, test } from "#test/support/e2e.ts";
import { homePage, listHomes } from "#test/support/home-page.ts";
import {
  breakRoute,
  button,
  checkScreen,
  expectToast,
  fillIn,
  heading,
  link,
} from "#test/support/screens.ts";

async function signInByForm(page, { email, password }) {
  await fillIn(page, { Email: email, Password: password });
  await button(page.getByRole("main"), "Sign In").click();
}

test("a visitor's hearts survive a reload, show what changed, and join the account", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  const [seller, buyer] = [await stack.member(), await stack.member()];
  const titles = ["Reduced villa", "Sold villa", "Gone villa"];
  const details = { price: 900_000, beds: 3, open_homes: [{ start_time: isoAfter(DAY_MS) }] };
  const word = await listHomes(
    seller,
    titles.map((title) => ({ title, ...details })),
  );
  const earlier = await seller.createListing({ title: "Saved elsewhere" });
  ok(await buyer.put(`/api/me/favourites/${earlier.id}`));

  await page.goto(`/?q=${word}`);
  for (const title of titles) await button(page, `Save ${title}`).click();
  await page.reload();
  await expect(button(page, "Save Sold villa")).toHaveAttribute("aria-pressed", "true");

  const { items } = ok(await seller.get("/api/me/properties"));
  const [reduced, sold, gone] = titles.map((title) => items.find((home) => home.title === title));
  await editListing(seller, reduced, { price: 860_000 });
  await editListing(seller, sold, { status: "sold" });
  await editListing(seller, gone, { status: "withdrawn" });

  allowConsoleError(/status of 500/);
  const mend = await breakRoute(page, "**/api/saved-homes", "POST");
  await page.goto("/saved");
  await expect(heading(page, "We could not load your saved homes")).toBeVisible();
  await mend();
  await button(page, "Try again").click();
  const cards = page.getByRole("article");
  await expect(cards).toContainText([
    /Sold villa.*SOLD/,
    /Price down \$40,000 from \$900,000Open /,
    /Gone villa.*NO LONGER LISTED/,
  ]);
  await checkScreen(page, "saved-homes");

  await page.getByRole("link", { name: "Sign in to keep your list" }).click();
  await signInByForm(page, buyer);
  await expect(cards).toHaveCount(4);
  await expect(page.getByText("Price down $40,000")).toBeVisible();
  await button(page, "Save Gone villa").press("Enter");
  await expect(heading(page, "Saved homes")).toBeFocused();
  const held = async () => ok(await buyer.get("/api/me/hearts")).hearts.map(({ title }) => title);
  await expect.poll(held).toEqual(["Sold villa", "Reduced villa", "Saved elsewhere"]);

  await button(page, "Undo").click();
  await expect(cards).toHaveCount(4);
  await button(page, "Save Sold villa").dblclick({ delay: 80 });
  await expect.poll(held).toEqual(["Gone villa", "Reduced villa", "Saved elsewhere"]);
  const choice = page.getByRole("checkbox", { name: "Email me when a saved home changes" });
  await expect(choice).not.toBeChecked();
  await choice.check();
  await expect
    .poll(async () => ok(await buyer.get("/api/me/saved-home-alerts")).alerts_on)
    .toBe(true);
  await button(page, "Undo").focus();
  await checkScreen(page, "saved-homes-undo");
  await page.keyboard.press("Enter");
  await expect.poll(held).toEqual(["Gone villa", "Sold villa", "Reduced villa", "Saved elsewhere"]);
  await page.reload();
  await expect(choice).toBeChecked();
  await expect(page.getByText("Price down $40,000")).toBeVisible();

  await breakRoute(page, "**/api/me/favourites/*", "DELETE");
  await button(page, "Save Sold villa").click();
  await expectToast(page, "That home was not removed");
  await expect(button(page, "Undo")).toBeHidden();
  await expect(cards).toHaveCount(4);

  await button(page, "Sign out").click();
  await expect(link(page, "Sign In")).toBeVisible();
  await link(page.getByRole("banner"), "Saved homes").click();
  await expect(heading(page, "No saved homes yet")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(reduced.id);
  await checkScreen(page, "saved-homes-empty");
});

test("a visitor saves a search across signing in, is alerted, and unsubscribes", async ({
  page,
  newPage,
  stack,
}) => {
  const [seller, buyer] = [await stack.member(), await stack.member()];
  const word = await listHomes(seller, [{ beds: 3 }]);
  await page.goto(`/?q=${word}&beds=3&suburb=Ponsonby`);
  await expect(homePage(page).cards).toHaveCount(1);
  await checkScreen(page, "save-search-button");
  await button(page, "Save search").click();
  await signInByForm(page, buyer);
  const dialog = page.getByRole("dialog", { name: "Save this search" });
  await expect(dialog.getByLabel("Name")).toHaveValue(`Ponsonby, 3+ beds, “${word}”`);
  await checkScreen(page, "save-search-dialog");
  await dialog.getByLabel("Name").fill("Family homes");
  await page.keyboard.press("Enter");
  await expectToast(page, "Search saved");
  expect(page.url()).not.toContain("#");

  await seller.createListing({ description: word, beds: 4, price: 1_250_000 });
  await stack.runJob("alerts");
  const [mail] = await stack.mail(buyer.email);
  expect(mail.subject).toBe("1 new home for “Family homes”");
  const isOn = async () => ok(await buyer.get("/api/me/searches")).alerts_on;
  const phone = await newPage();
  await phone.goto(stack.url + linkIn(mail, "/unsubscribe/"));
  await expect(heading(phone, "You are unsubscribed")).toBeVisible();
  await checkScreen(phone, "unsubscribed");
  await button(phone, "Turn alerts back on").click();
  await expect(heading(phone, "Your alerts are back on")).toBeVisible();
  await link(phone, "Manage saved searches").click();
  await expect(phone).toHaveURL(/\/auth/);
  await phone.goBack();
  await phone.reload();
  await expect(heading(phone, "Your alerts are back on")).toBeVisible();
  expect(await isOn()).toBe(true);
  await button(phone, "Turn alerts off").click();
  await expect(heading(phone, "You are unsubscribed")).toBeVisible();
  expect(await isOn()).toBe(false);

  await page.goto("/dashboard/searches");
  const choice = page.getByRole("checkbox", { name: "Email me new matches" });
  await expect(choice).not.toBeChecked();
  await choice.check();
  await expect.poll(isOn).toBe(true);
  await checkScreen(page, "saved-searches");
  await button(page, "Delete Family homes").click();
  await button(page.getByRole("alertdialog"), "Delete").click();
  await expect(heading(page, "No saved searches yet")).toBeVisible();
});

test("a seller confirms and relists from the e-mail, with no sign-in", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  adoptEnvironment(stack.environment);
  const seller = await stack.member();
  for (const [title, days] of Object.entries({ Villa: 61, Cottage: 70, Bach: 91 })) {
    await age(await seller.createListing({ title }), days);
  }
  await stack.runJob("alerts");
  const path = linkIn((await stack.mail(seller.email))[0], "/still-for-sale/");
  await page.goto(path);
  await page.getByRole("button", { name: /Yes, still for sale.*Villa/ }).click();
  await expect(page.getByText("Confirmed for sale")).toHaveCount(1);
  await checkScreen(page, "still-for-sale");
  await button(page, "Yes, all 2 are for sale").click();
  await expect(heading(page, "All up to date")).toBeFocused();
  expect(ok(await seller.get("/api/me/summary")).active).toBe(3);

  allowConsoleError(/status of 404/);
  await page.goto(path.slice(0, -1));
  await expect(heading(page, "This link does not work")).toBeVisible();
});

test("on a phone, a double click removes one saved home and offers Undo, wherever it lands", async ({
  newPage,
  stack,
  signIn,
}) => {
  const [seller, buyer] = [await stack.member(), await stack.member()];
  for (const title of ["Fourth", "Third", "Second", "First"])
    ok(await buyer.put(`/api/me/favourites/${(await seller.createListing({ title })).id}`));
  const phone = await newPage({ viewport: PHONE, reducedMotion: "reduce" });
  await signIn(buyer, phone);
  await phone.goto(`${stack.url}/saved`);
  const cards = phone.getByRole("article");

  // The second click lands on the next home's heart, or on the toast that offers Undo.
  for (const top of [400, 85]) {
    const heart = button(phone, "Save Second");
    await heart.evaluate((each, y) => scrollBy(0, each.getBoundingClientRect().top - y), top);
    const { x, y, width, height } = await heart.boundingBox();
    await phone.mouse.dblclick(x + width / 2, y + height / 2, { delay: 50 });
    await expect(cards).toHaveText([/First/, /Third/, /Fourth/]);
    await button(phone, "Undo").press("Enter");
    await expect(cards).toHaveText([/First/, /Second/, /Third/, /Fourth/]);
  }
});
