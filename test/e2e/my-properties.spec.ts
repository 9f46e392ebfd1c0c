import { seller } from "#test/support/billing.ts";
import { expect, ok, test } from "#test/support/e2e.ts";
import { propertyForm } from "#test/support/property-form.ts";
import { button, checkScreen, expectToast, fillIn, link } from "#test/support/screens.ts";

test("a bulk change asks an agent for their agency, keeps its ticks, and shows what is true", async ({
  page,
  stack,
  signIn,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 50\d/);
  const agent = await stack.member({ account_type: "real_estate_agent" });
  const draft = (title, fields) => agent.createListing({ title, status: "draft", ...fields });
  await draft("Oldest", { external_id: "KR1005", price: 850 });
  const units = await Promise.all(Array.from({ length: 20 }, (_, i) => draft(`Unit ${i}`)));
  const rows = page.getByRole("list", { name: "Your properties" }).getByRole("listitem");
  const search = page.getByPlaceholder("Search properties...");
  await signIn(agent);
  await page.goto("/dashboard/properties?status=draft");

  await page.getByLabel("Select Unit 7").check();
  await search.fill("kr1005");
  await page.getByLabel("Select Oldest").check();
  await expect(page.getByText("2 selected, 1 not shown")).toBeVisible();
  await checkScreen(page, "ticks");
  await page.getByLabel("New status").selectOption("For sale");
  await button(page, "Apply").click();
  await expect(page.getByRole("alertdialog")).toContainText("Street: The price is $850. Did");
  await button(page, "Go back and change").click();
  await button(page, "Clear").click();
  await search.fill("");

  await page.getByLabel("Select all 20 shown").check();
  await button(page, "Apply").click();
  await button(page, "Save and continue").click();
  await expectToast(page, "Company is required");
  await checkScreen(page, "agency");
  expect(ok(await agent.get("/api/me/summary")).active).toBe(0);
  await fillIn(page, { Company: "Example Realty", "Licence number": "10012345" });
  const failWrite = { partition: `PROPERTY#${units[3].id}`, nth: 1 };
  // The agency's details are copied to each listing first, and that write must not be the one to fail.
  await page.route(
    "**/property-statuses",
    (route) => stack.faults({ failWrite }).then(() => route.fallback()),
    { times: 1 },
  );
  await button(page, "Save and continue").click();
  await expectToast(page, "Only 19 of 20 properties changed");
  await expect(rows).toHaveText([/Unit 3/]);
  await expect(page.getByLabel("Select Unit 3")).toBeChecked();
  await button(page, "Apply").click();
  await expect(rows).toHaveText([/Oldest/]);
  expect(ok(await stack.visitor().get(`/api/properties/${units[0].id}`)).agency).toEqual({
    company: "Example Realty",
    license_number: "10012345",
  });

  await link(page, "Settings").click();
  await fillIn(page, { Company: "" });
  await button(page, "Save Changes").click();
  await expectToast(page, "Company is required");
});

test("a paid listing says when its featuring ends, warns before deletion, and requotes after a refund", async ({
  page,
  stack,
  member,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/);
  const gold = await (await seller(stack, {}, member)).buy("gold");
  await page.goto("/dashboard/properties");
  await expect(page.getByText(/Highlighted on the home page until \d/)).toBeVisible();
  await button(page, "Delete").click();
  await expect(page.getByRole("alertdialog")).toContainText("You will lose its Gold upgrade");
  await checkScreen(page, "delete-paid");
  // As when the dialog opens under the pointer, between the two halves of a double click.
  await button(page.getByRole("alertdialog"), "Delete").dispatchEvent("click", { detail: 2 });
  await button(page, "Cancel").click();

  await link(page, "Upgrade").click();
  await expect(page.getByText("To pay: $5.00 NZD")).toBeVisible();
  await gold.stripe({ refund: "all" });
  await button(page, "Continue to payment").click();
  await expectToast(page, "This upgrade now costs $10.00");
  await expect(page.getByText("To pay: $10.00 NZD")).toBeVisible();
});

test("Settings left open saves only what was changed, and questions a phone that cannot be dialled", async ({
  page,
  stack,
  signIn,
}) => {
  const member = await stack.member({ phone: "021 555 0199" });
  const phone = page.getByLabel("Phone (optional)");
  await signIn(member);
  await page.goto("/dashboard/settings");
  await expect(phone).toHaveValue("021 555 0199");
  ok(await member.put("/api/me", { phone: null }));
  await fillIn(page, { "Full Name": "Mere Pōtae" });
  await button(page, "Save Changes").click();
  await expectToast(page, "Profile updated");
  await expect(phone).toHaveValue("");

  await test.step("coming back to the tab shows the other change, and keeps what is being typed", async () => {
    await phone.focus();
    await fillIn(page, { "Full Name": "Mere P" });
    ok(await member.put("/api/me", { phone: "09 555 0100" }));
    await expect(async () => {
      await page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
      expect(await phone.inputValue()).toBe("09 555 0100");
    }).toPass({ timeout: 20_000 });
    await expect(page.getByLabel("Full Name")).toHaveValue("Mere P");
  });

  await phone.fill("not a phone");
  await phone.press("Enter");
  await expect(page.getByRole("alertdialog")).toContainText("does not look like a phone number");
  await button(page, "Go back and change").click();
  expect(ok(await member.get("/api/me"))).toMatchObject({
    full_name: "Mere Pōtae",
    phone: "09 555 0100",
  });
});

test("a bulk change asks about a ticked home as it was last edited, and tells of a deleted one", async ({
  page,
  member,
}) => {
  const gone = await member.createListing({ title: "Gone", status: "withdrawn" });
  await member.createListing({ title: "Villa", price: 912_345 });
  const form = propertyForm(page);
  await page.goto("/dashboard/properties");
  await page.getByLabel("Select all 2 shown").check();
  await link(page.getByRole("listitem", { name: "Villa" }), "Edit").click();
  await form.field("Status").selectOption("Withdrawn");
  await form.fill({ Price: "91,234" });
  await form.button("Update Property").click();
  await form.expectDashboard();
  await member.delete(`/api/me/properties/${gone.id}`);

  await link(page, "My Properties").click();
  await page.getByLabel("Filter by status").selectOption("Sold");
  await expect(page.getByText("2 selected, 2 not shown")).toBeVisible();
  await page.getByLabel("New status").selectOption("For sale");
  await button(page, "Apply").click();
  await expect(page.getByRole("alertdialog")).toContainText("The price falls by 90%");
  await button(page, "Publish as typed").click();
  await expectToast(page, "1 property marked for sale", "1 had been deleted");
});
