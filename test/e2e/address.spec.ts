import { expect, test } from "#test/support/e2e.ts";
import { editPath, NEW_PROPERTY, onlyListing, propertyForm } from "#test/support/property-form.ts";

test("a seller is asked which of two places they mean", async ({ page, stack, signIn }) => {
  const member = await stack.member();
  const form = propertyForm(page);
  await signIn(member);
  await page.goto(NEW_PROPERTY);
  await form.fill({ Suburb: "Muriwai", "Street address": "1 Rata St", Title: "Bach" });
  await form.button("Create Property").click();
  const question = page.getByRole("group", { name: "Which place do you mean?" });
  await expect(question.getByRole("alert")).toHaveText("Please choose which place you mean");
  await question.getByRole("radio", { name: "Muriwai, Auckland" }).check();
  await form.button("Create Property").click();
  await form.expectDashboard();
  expect(await onlyListing(member)).toMatchObject({
    place_id: "muriwai.auckland",
    region: "Auckland",
    location_approximate: true,
  });
});

test("a pin that the address has left is questioned, or follows it", async ({
  page,
  stack,
  signIn,
}) => {
  const member = await stack.member();
  const karori = { suburb: "Karori", city: "Wellington", lat: -41.285, lng: 174.738 };
  const form = propertyForm(page);
  await signIn(member);
  const located = page.waitForResponse(/gazetteer\/location/);
  await page.goto(editPath(await member.createListing(karori)));
  await located;
  await form.field("City").fill("Christchurch");
  await form.field("Title").click();
  await form.button("Update Property").click();
  await form.expectToast("km from Christchurch");
  await form.field("Suburb").fill("Riccarton");
  await form.field("Title").click();
  await expect(page.getByText("buyers see an approximate location")).toBeVisible();
  await form.button("Update Property").click();
  await form.expectDashboard();
  expect(await onlyListing(member)).toMatchObject({
    place_id: "riccarton.christchurch",
    lat: expect.closeTo(-43.53, 1),
    location_approximate: true,
  });
});
