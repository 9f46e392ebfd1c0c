import { readFile } from "node:fs/promises";
import { DESKTOP, enquiryFields, expect, ok, PHONE, test } from "#test/support/e2e.ts";
import {
  breakRoute,
  button,
  checkScreen,
  expectToast,
  fillIn,
  heading,
  link,
  portrait,
} from "#test/support/screens.ts";

async function enquire(stack, { id }, fields) {
  ok(await stack.visitor().post(`/api/properties/${id}/enquiries`, enquiryFields(fields)));
}

test("a new member finds their way round an empty dashboard and edits their profile", async ({
  page,
  context,
  member,
}) => {
  await page.goto("/dashboard");
  await expect(heading(page, "No properties yet")).toBeVisible();
  await expect(heading(page, "Recent Enquiries")).toBeHidden();
  await checkScreen(page, "overview-empty");

  const sidebar = page.getByRole("complementary", { name: "Sidebar" });
  await expect(sidebar).toHaveCSS("width", "256px");
  await page.keyboard.press("Control+b");
  await page.reload();
  await expect(sidebar).toHaveCSS("width", "48px");
  const { expires } = (await context.cookies()).find(({ name }) => name === "sidebar_state");
  expect(Math.round((expires - Date.now() / 1000) / 86_400)).toBe(7);
  await link(page, "Enquiries").click();
  await expect(heading(page, "No enquiries yet")).toBeVisible();
  await checkScreen(page, "enquiries-empty", [DESKTOP]);

  await page.setViewportSize(PHONE);
  await expect(sidebar).toBeHidden();
  await button(page, "Toggle Sidebar").click();
  await expect(page.getByRole("dialog")).toHaveCSS("width", "288px");
  await checkScreen(page, "drawer", [PHONE]);
  await link(page, "Settings").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.getByLabel("Real Estate Agent").check();
  await fillIn(page, {
    "Full Name": "Mere Pōtae",
    Company: "Rimu Realty",
    "Licence Number": "2001",
  });
  await button(page, "Save Changes").click();
  await expectToast(page, "Profile updated");
  await page
    .getByLabel("Profile Photo")
    .setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Hello") });
  await expectToast(page, "notes.txt is not an image file");
  await page.getByLabel("Profile Photo").setInputFiles(await portrait());
  await expectToast(page, "Photo updated");
  await checkScreen(page, "settings");
  await expect(sidebar).toContainText("Mere Pōtae");
  expect(ok(await member.get("/api/me"))).toMatchObject({
    company: "Rimu Realty",
    license_number: "2001",
    phone: null,
    avatar_url: expect.stringMatching(/^\/media\/photos\//),
  });
});

test("an agent pages, searches, changes several statuses and deletes, ahead of the index", async ({
  page,
  stack,
  member,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 500/);
  await member.createListing({ title: "Oldest bach", suburb: "Ōtāhuhu" });
  await Promise.all(
    Array.from({ length: 21 }, (_, i) =>
      member.createListing({ title: `Unit ${i}`, status: "draft" }),
    ),
  );
  const rows = page.getByRole("list", { name: "Your properties" }).getByRole("listitem");

  const mendList = await breakRoute(page, "**/api/me/properties?*");
  await page.goto("/dashboard/properties");
  await expect(heading(page, "We could not load your properties")).toBeVisible();
  await checkScreen(page, "properties-failing", [PHONE, DESKTOP]);
  await mendList();
  await button(page, "Try again").click();
  await expect(rows).toHaveCount(20);
  await button(page, "Show more").click();
  await expect(rows).toHaveCount(22);

  const search = page.getByPlaceholder("Search properties...");
  await search.fill("nowhere");
  await expect(heading(page, "No properties found")).toBeVisible();
  await search.fill("OTAHUHU");
  await expect(rows).toHaveText([/Oldest bach/]);

  await stack.faults({ indexLagMs: 600_000 });
  await search.fill("unit 20");
  await page.getByLabel("Select Unit 20").check();
  await search.fill("");
  await page.getByLabel("Select all 22 shown").check();
  await page.getByLabel("Select Oldest bach").uncheck();
  await page.getByLabel("New status").selectOption("Sold");
  await button(page, "Apply").click();
  await expectToast(page, "21 properties marked sold");
  await page.getByLabel("Filter by status").selectOption("Sold");
  await expect(rows).toHaveCount(21);
  await page.getByLabel("Filter by status").selectOption("For sale");
  await expect(rows).toHaveText([/Oldest bach/]);

  const mendDelete = await breakRoute(page, "**/api/me/properties/*", "DELETE");
  await button(rows, "Delete").click();
  await checkScreen(page, "delete");
  await button(page.getByRole("alertdialog"), "Delete").click();
  await expectToast(page, "Failed to delete property");
  await mendDelete();
  await button(page.getByRole("alertdialog"), "Delete").click();
  await expectToast(page, "Property deleted successfully");
  await expect(heading(page, "No properties found")).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();
});

test("a seller follows a listing's figures, and marks and downloads its enquiries", async ({
  page,
  stack,
  member,
}) => {
  await member.createListing({
    title: "Section with a view",
    status: "draft",
    price_text: "Auction",
  });
  const listing = await member.createListing({ price: 850_000, images: ["/media/demo/villa.svg"] });
  await Promise.all(
    [1, 2, 3].map(() => stack.visitor().post(`/api/properties/${listing.id}/views`)),
  );
  await enquire(stack, listing, { name: "Hemi Walker", phone: "021 555 0199" });
  await enquire(stack, listing, { name: "Ana Lee", message: "=1+1 <b>is it</b> sunny?" });

  // Taking a listing down is an administrator's act, with tests of its own.
  await page.route("**/api/me/properties?*", async (route) => {
    const json = await (await route.fetch()).json();
    json.items.find(({ id }) => id !== listing.id).moderation = {
      reason: "Not the owner's home",
      at: "2027-03-01T00:00:00Z",
    };
    await route.fulfill({ json });
  });

  await page.goto("/dashboard");
  await expect(page.getByRole("list", { name: "Totals" }).getByRole("listitem")).toHaveText([
    /Total Listings21 active/,
    /Total Views3/,
    /Enquiries22 in the last 24 hours/,
  ]);
  await expect(page.getByRole("region", { name: "Recent Properties" })).toContainText("$850,000");
  await checkScreen(page, "overview");

  await link(page, "My Properties").click();
  await expect(page.getByRole("listitem", { name: "Section with a view" })).toContainText(
    /Taken down.*since 1 March 2027: Not the owner's home/,
  );
  await page.getByLabel("Select Sunny villa").check();
  await checkScreen(page, "properties");
  await button(page.getByRole("listitem", { name: "Sunny villa" }), "Statistics").click();
  await expect(heading(page, "Views 3")).toBeVisible();
  await expect(heading(page, "Enquiries 2")).toBeVisible();
  await page.getByLabel("Period").selectOption("Last 7 days");
  await page.getByText("Show as a table").click();
  await expect(page.getByRole("rowheader")).toHaveCount(7);
  await checkScreen(page, "statistics");
  await page.keyboard.press("Escape");

  await stack.faults({ indexLagMs: 600_000 });
  await link(page, "Enquiries 2 unread").click();
  const hemi = page.getByRole("listitem", { name: "Enquiry from Hemi Walker" });
  await expect(link(hemi, "021 555 0199")).toHaveAttribute("href", "tel:+64215550199");
  await expect(page.getByText("=1+1 <b>is it</b> sunny?")).toBeVisible();
  await button(hemi, "Mark as replied").click();
  await expect(link(page, "Enquiries 1 unread")).toBeVisible();
  await checkScreen(page, "enquiries");
  await button(page, "Replied").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Hemi Walker"]);

  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(
    `"'=1+1 <b>is it</b> sunny?"`,
  );
});
