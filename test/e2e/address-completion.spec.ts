import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addressFile, SAMPLE_ADDRESSES, samplePin } from "#test/support/addresses.ts";
import { expect, test } from "#test/support/e2e.ts";
import { editPath, NEW_PROPERTY, onlyListing, propertyForm } from "#test/support/property-form.ts";
import { checkScreen } from "#test/support/screens.ts";

test("a chosen address brings its pin, which never stays behind unnoticed", async ({
  page,
  stack,
  signIn,
}) => {
  const file = join(stack.settings.DATA_DIR, "addresses.csv");
  writeFileSync(file, addressFile(SAMPLE_ADDRESSES));
  expect((await stack.command(["data", "import", "addresses", file])).code).toBe(0);
  const member = await stack.member();
  const form = propertyForm(page);
  const street = page.getByRole("combobox", { name: "Street address" });
  const listedPin = page.getByText("The pin is where LINZ lists this address");
  const options = page.getByRole("listbox", { name: "Matching addresses" }).getByRole("option");
  await signIn(member);
  await page.goto(NEW_PROPERTY);

  await test.step("choosing fills the rest, in place of another suburb", async () => {
    await form.fill({ Title: "Villa", Suburb: "Karori", Postcode: "6012" });
    await street.fill("14 queen st");
    await expect(options.first()).toHaveText("14 Queen Street Auckland Central, Auckland");
    await checkScreen(page, "address-list");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await street.press(key);
    await expect(street).toHaveValue("14 Queen Street");
    const filled = { Suburb: "Onehunga", City: "Auckland", Region: "Auckland", Postcode: "" };
    for (const [name, value] of Object.entries(filled))
      await expect(form.field(name)).toHaveValue(value);
    await expect(listedPin).toBeVisible();
  });

  await test.step("after a reload, the pin still goes and comes with its address", async () => {
    await page.reload();
    await street.fill("99 Queen Street");
    await expect(page.getByText("pin for 14 Queen Street, Onehunga was removed")).toBeVisible();
    await expect(page.getByText("buyers see an approximate location")).toBeVisible();
    // A reload ends at no fixed place, and axe counts a button half under the form's bar as too small.
    await page.evaluate(() => window.scrollTo({ top: 0, behavior: "instant" }));
    await checkScreen(page, "address-left");
    await street.fill("Flat 3, 14 Queen St");
    await expect(listedPin).toBeVisible();
    await street.blur();
    await form.button("Create Property").click();
    await form.expectDashboard();
    expect(await onlyListing(member)).toMatchObject({
      address_line1: "Flat 3, 14 Queen St",
      location_approximate: false,
      ...samplePin("14 Queen Street Onehunga"),
    });
  });

  await test.step("a saved pin is questioned, and the next choice replaces it", async () => {
    const question = page.getByText("the pin is still where it was for Flat 3, 14 Queen St");
    await page.goto(editPath(await onlyListing(member)));
    await street.fill("99 Queen Street");
    await expect(question).toBeVisible();
    await form.button("Keep that pin").click();
    await expect(question).toBeHidden();
    await street.fill("12 rata");
    await options.filter({ hasText: "Kelburn" }).click();
    await form.button("Update Property").click();
    await form.expectDashboard();
    expect(await onlyListing(member)).toMatchObject({
      region: "Wellington",
      ...samplePin("12 Rata"),
    });
  });

  await test.step("an estimate is for the address chosen, and never for the one before", async () => {
    const where = page.getByRole("combobox", { name: "Address or suburb" });
    await page.goto("/estimate");
    await where.fill("12 ponsonby rd");
    await page.getByRole("option", { name: "12 Ponsonby Road" }).click();
    await where.press("Enter");
    await expect(page).toHaveURL(new RegExp(`lat=${samplePin("12 Ponsonby Road").lat}&`));
    await expect(where).toHaveValue("12 Ponsonby Road, Ponsonby, Auckland");
    await where.fill("99 Unlisted Way");
    await form.button("Estimate").click();
    await expect(page.getByText("Choose from the list, or put the pin")).toBeVisible();
  });
});
