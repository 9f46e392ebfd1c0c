import { readFile } from "node:fs/promises";
import { expect, ok, test, uniqueWord } from "#test/support/e2e.ts";
import {
  breakRoute,
  button,
  checkScreen,
  expectToast,
  fillIn,
  link,
} from "#test/support/screens.ts";

const card = (page, name) => page.getByRole("listitem", { name, exact: true });

async function giveReason(page, action, reason) {
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Reason").fill(reason);
  await button(dialog, action).click();
}

test("a buyer reports a listing, and an administrator acts on it", async ({
  page,
  stack,
  signIn,
  newPage,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 500/);
  const seller = await stack.member();
  const title = `Harbour villa ${uniqueWord()}`;
  const listing = await seller.createListing({ title, description: "Pay a deposit to view." });
  const isShown = async () =>
    (await stack.visitor().get(`/api/properties/${listing.id}`)).status === 200;

  await page.goto(`/property/${listing.id}`);
  await button(page, "Report this listing").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, "Send report").click();
  await expectToast(page, "Please choose a reason");
  await dialog.getByLabel("It looks like a scam").check();
  await dialog.getByLabel("Tell us more").fill("They asked for <b>money</b> before a viewing.");
  await checkScreen(page, "report");
  await button(dialog, "Send report").click();
  await expectToast(page, "Report sent");

  await signIn(await stack.admin());
  const mend = await breakRoute(page, "**/api/admin/reports*");
  await page.goto("/dashboard/moderation");
  await expect(page.getByText("We could not load your open reports")).toBeVisible();
  await mend();
  await page.getByRole("button", { name: /again|retry/i }).click();
  await expect(card(page, title)).toContainText("They asked for <b>money</b> before a viewing.");
  await checkScreen(page, "moderation");

  await button(card(page, title), "Take down").click();
  await checkScreen(page, "take-down");
  await giveReason(page, "Take down", "Listings may not ask for a deposit.");
  await expectToast(page, "Listing taken down");
  await expect(card(page, title)).toBeHidden();
  expect(await isShown()).toBe(false);

  await button(page, "Taken down").click();
  await button(card(page, title), "Suspend member").click();
  await giveReason(page, "Suspend member", "Repeated requests for deposits.");
  await expectToast(page, "Member suspended");
  await expect(card(page, title)).toContainText("Seller suspended");
  await card(page, title).getByText("Description and photos").click();
  await checkScreen(page, "taken-down");

  const sellers = await newPage();
  await signIn(seller, sellers);
  await sellers.goto(`${stack.url}/dashboard/properties`);
  await expect(card(sellers, title)).toContainText("Listings may not ask for a deposit.");
  await expect(sellers.getByText("Repeated requests for deposits.")).toBeVisible();
  await checkScreen(sellers, "suspended-seller");
  await expect(link(sellers, "Moderation")).toBeHidden();
  await link(card(sellers, title), "View").click();
  await expect(sellers.getByText("Only you can see this listing.")).toBeVisible();

  await button(page, "Suspended").click();
  await button(card(page, seller.email), "Reinstate member").click();
  await expectToast(page, "Member reinstated");
  await button(page, "Find").click();
  await page.getByLabel("Listing link or ID").fill(`${stack.url}/property/${listing.id}?from=mail`);
  await button(page, "Look up").click();
  await button(card(page, title), "Restore listing").click();
  await expectToast(page, "Listing restored");
  expect(await isShown()).toBe(true);
});

test("an agent is reminded of their licence, downloads their data and leaves", async ({
  page,
  stack,
  signIn,
}) => {
  const agent = await stack.member({ account_type: "real_estate_agent" });
  const listing = await agent.createListing();
  await signIn(agent);
  await page.goto("/dashboard/import");
  await expect(link(page, "Add your company and licence number")).toBeVisible();
  ok(await agent.put("/api/me", { company: "Example Realty" }));
  await page.goto("/dashboard/properties");
  await link(page, "Add your licence number").click();

  const downloading = page.waitForEvent("download");
  await button(page, "Download my data").click();
  const data = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
  expect(data).toMatchObject({ profile: { email: agent.email }, listings: [{ id: listing.id }] });
  await checkScreen(page, "your-data");

  await button(page, "Close my account").click();
  const dialog = page.getByRole("alertdialog");
  await button(dialog, "Close account for good").click();
  await expect(dialog).toContainText("That is not this account's email address");
  await checkScreen(page, "close-account");
  await dialog.getByLabel("Type your email address").fill(agent.email.toUpperCase());
  await button(dialog, "Close account for good").click();
  await expectToast(page, "Your account is closed");
  await expect(page).toHaveURL("/");
  expect((await agent.get("/api/me")).status).toBe(401);
  await page.goto("/dashboard");
  await expect(page).toHaveURL(/\/auth/);
});

test("a robot that fills in the sign-up form's hidden field gets no account", async ({
  page,
  stack,
}) => {
  const email = `${uniqueWord().toLowerCase()}@example.test`;
  await page.goto("/auth");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await fillIn(page, { "Full Name": "Robot", Email: email, Password: "long-enough" });
  const honeypot = page.locator("[name=leave_blank]");
  await honeypot.evaluate((input) => input.removeAttribute("hidden"));
  await honeypot.fill("Cheap watches");
  await button(page, "Create Account").click();
  await expect(page.getByText(email)).toBeVisible();
  expect(await stack.mail(email)).toEqual([]);
});
