import { expect, ok, test } from "#test/support/e2e.ts";
import { homePage } from "#test/support/home-page.ts";
import { NEW_PROPERTY, onlyListing, propertyForm } from "#test/support/property-form.ts";
import { breakRoute, button, checkScreen, heading, link } from "#test/support/screens.ts";

// A stack of its own, because a Platinum listing changes everyone's home page.
test.use({ stackSettings: { GST_NUMBER: "123-456-789" } });

const receiptsOf = async (stack, { email }) =>
  (await stack.mail(email)).filter(({ subject }) => subject.includes("receipt"));

test("Decline and Cancel change nothing, and Pay takes a free listing to the top", async ({
  page,
  stack,
  member,
  newPage,
}) => {
  const title = "Sunny villa in Ōtaki";
  const images = Array.from({ length: 18 }, () => "/media/demo/villa.svg");
  const listing = await member.createListing({ title, images });
  const visitor = await newPage();
  const featured = visitor.getByRole("region", { name: "Featured homes" });
  await visitor.goto(stack.url);
  await expect(homePage(visitor).titles.first()).not.toHaveText(title);

  await page.goto("/dashboard/properties");
  await expect(link(page, "Upgrade")).toBeVisible();
  await checkScreen(page, "upgrade-row");
  await link(page, "Upgrade").click();
  await page.getByRole("radio", { name: "Platinum $10" }).check();
  await expect(page.getByText("To pay: $10.00 NZD")).toBeVisible();
  await checkScreen(page, "upgrade");

  await button(page, "Continue to payment").click();
  await expect(page.getByText("This is a simulation")).toBeVisible();
  await button(page, "Decline").click();
  await expect(page.getByRole("alert")).toContainText("declined");
  await checkScreen(page, "checkout");
  await button(page, "Cancel").click();
  await expect(page.getByText("You have not been charged")).toBeVisible();
  expect(await onlyListing(member)).toEqual(listing);
  expect(ok(await member.get("/api/me/orders")).items).toEqual([]);

  await button(page, "Continue to payment").click();
  await button(page, "Pay").click();
  await expect(heading(page, "Your listing is now Platinum")).toBeVisible();
  await expect(async () => {
    await visitor.reload();
    await expect(homePage(visitor).titles.first()).toHaveText(title, { timeout: 2000 });
    await expect(featured).toContainText(title, { timeout: 2000 });
  }).toPass();
  await expect(featured).toContainText("Paid placement");
  await checkScreen(page, "payment-result");

  await page.getByRole("link", { name: "Receipts" }).click();
  const payments = page.getByRole("list", { name: "Your payments" }).getByRole("link");
  await expect(payments).toHaveCount(1);
  await checkScreen(page, "receipts");
  await payments.click();
  await expect(page.getByRole("article")).toContainText("GST included$1.30 NZD");
  await checkScreen(page, "receipt");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("link", { name: "Receipts" })).toHaveCount(0);
  expect(await receiptsOf(stack, member)).toHaveLength(1);
});

test("a new listing is offered an upgrade, and the pricing page then sells the difference", async ({
  page,
  member,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 500/);
  const form = propertyForm(page);
  await page.goto(NEW_PROPERTY);
  await form.fillRequired();
  await button(page, "Create Property").click();
  await expect(heading(page, "Your listing is live")).toBeVisible();
  await checkScreen(page, "just-listed");
  await link(page, "See upgrades").click();
  await page.getByRole("radio", { name: "Basic $1" }).check();
  await button(page, "Continue to payment").click();
  const mend = await breakRoute(page, "**/check", "POST");
  await button(page, "Pay").click();
  await expect(page.getByText("Please do not pay again")).toBeVisible();
  await mend();
  await button(page, "Try again").click();
  await expect(heading(page, "Your listing is now Basic")).toBeVisible();

  await page.goto("/pricing");
  await link(page, "Choose Platinum").click();
  await expect(link(page, "Choose this listing")).toBeVisible();
  await checkScreen(page, "pick-listing");
  await link(page, "Choose this listing").click();
  await expect(page.getByRole("radio", { name: "Platinum $9" })).toBeChecked();

  // Gold is bought in another tab while this checkout is open.
  await button(page, "Continue to payment").click();
  await expect(page.getByText("NZ$9.00")).toBeVisible();
  const { id } = await onlyListing(member);
  const gold = ok(await member.post("/api/me/checkouts", { property_id: id, tier: "gold" }));
  ok(
    await member.post(`/_local/stripe/sessions/${gold.url.split("/").at(-1)}`, {
      complete: "paid",
    }),
  );
  await button(page, "Pay").click();
  await expect(heading(page, "Your listing is now Platinum")).toBeVisible();
  await expect(page.getByText("$4.00 goes back to your card")).toBeVisible();
  await checkScreen(page, "payment-part-refunded");
});
