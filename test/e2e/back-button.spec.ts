import { expect, PHONE, test } from "#test/support/e2e.ts";
import {
  button,
  checkScreen,
  expectToast,
  fillIn,
  hasSpareEntry,
  heading,
  link,
} from "#test/support/screens.ts";

test.use({ viewport: PHONE });

async function open(page, name) {
  await button(page, name).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await hasSpareEntry(page, true);
}

async function expectClosed(page, url) {
  await expect(page.getByRole("dialog")).toBeHidden();
  await hasSpareEntry(page, false);
  await expect(page).toHaveURL(url);
}

test("Back closes what covers a listing, keeps the typing, and leaves no entry behind", async ({
  page,
  stack,
}) => {
  const { id } = await (await stack.member()).createListing();
  const url = `/property/${id}`;
  await page.goto("/terms");
  await page.goto(url);

  for (const [opener, field] of [
    ["Enquire", "Name"],
    ["AI Property Assistant", "Your question"],
  ]) {
    await open(page, opener);
    await page.getByLabel(field).fill("Half typed");
    await page.goBack();
    await expectClosed(page, url);
    await open(page, opener);
    await expect(page.getByLabel(field)).toHaveValue("Half typed");
    await button(page, "Close").click();
    await expectClosed(page, url);
  }

  await open(page, "Enquire");
  await page.reload();
  await expectClosed(page, url);
  await page.goBack();
  await expect(page).toHaveURL("/terms");
});

test("a link in a drawer takes the drawer's place in the history", async ({ page, member: _ }) => {
  await page.goto("/terms");
  await page.goto("/dashboard");
  await open(page, "Toggle Sidebar");
  await page.goBack();
  await expectClosed(page, "/dashboard");

  await open(page, "Toggle Sidebar");
  await link(page, "Settings").click();
  await expectClosed(page, "/dashboard/settings");
  await page.goBack();
  await expect(page).toHaveURL("/dashboard");
  await page.goBack();
  await expect(page).toHaveURL("/terms");
});

test("an address that changes as a dialog closes stays changed", async ({ page, member: _ }) => {
  await page.goto("/terms");
  await page.goto("/?beds=3#save-search");
  await expect(page.getByRole("dialog")).toBeVisible();
  await hasSpareEntry(page, true);
  await button(page, "Cancel").click();
  await expectClosed(page, "/?beds=3");
  await page.goBack();
  await expect(page).toHaveURL("/terms");
});

test("Back to results passes over similar homes, and a demo home promises no reply", async ({
  page,
}) => {
  await page.goto("/?city=Auckland");
  await page.getByRole("article").getByRole("link").first().click();
  await page.getByLabel("Deposit").fill("15");
  await link(page, "Skip to main content").press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await expect(page.getByText(/^15% is \$/)).toBeVisible();
  await checkScreen(page, "deposit", [PHONE]);
  const first = page.url();
  await heading(page, "Similar Homes Nearby").scrollIntoViewIfNeeded();
  await page.getByRole("article").getByRole("link").first().click();
  await expect(page).not.toHaveURL(first);
  await page.reload();

  await open(page, "Enquire");
  await fillIn(page, { Name: "Test Buyer", Email: "buyer@example.test" });
  await checkScreen(page, "demo-enquiry");
  await page.keyboard.press("Enter");
  await expectToast(page, "Enquiry sent!", "expect no reply");
  await button(page, "Back to results").click();
  await expect(page).toHaveURL("/?city=Auckland");
});
