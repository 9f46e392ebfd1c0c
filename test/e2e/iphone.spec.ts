import { expect, ok, test, uniqueWord } from "#test/support/e2e.ts";
import { homePage } from "#test/support/home-page.ts";
import { NEW_PROPERTY, propertyForm } from "#test/support/property-form.ts";
import { button, fillIn, heading, portrait } from "#test/support/screens.ts";

// What Safari on an iPhone does differently, as far as Chromium can show it.

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

/** Safari zooms in on a field whose text is under 16 px, and lets a native date field overflow. */
async function expectFieldsToSuitSafari(page) {
  const unsuited = await page
    .locator("input:not([type=checkbox], [type=radio]), select, textarea")
    .filter({ visible: true })
    .evaluateAll((fields) =>
      fields
        .filter((field) => {
          const { fontSize, appearance } = getComputedStyle(field);
          const isNativeDate = ["date", "time"].includes(field.type) && appearance !== "none";
          return Number.parseFloat(fontSize) < 16 || isNativeDate;
        })
        .map(({ outerHTML }) => outerHTML),
    );
  expect(unsuited).toEqual([]);
}

test("on a phone held sideways, no field zooms the page or corrects a place's name", async ({
  page,
  member: _signedIn,
}) => {
  await page.goto("/?beds=2");
  await expect(page.getByLabel("Sort by")).toBeVisible();
  await expectFieldsToSuitSafari(page);
  await expect(homePage(page).box).toHaveAttribute("autocorrect", "off");

  const form = propertyForm(page);
  await page.goto(NEW_PROPERTY);
  await form.button("Add open home").click();
  await expect(form.field("Starts")).toBeVisible();
  await expectFieldsToSuitSafari(page);
  for (const name of ["Street address", "Suburb", "City"])
    await expect(form.field(name)).toHaveAttribute("autocorrect", "off");
});

test("a private tab, which cannot store a file, keeps the photo chosen at sign-up", async ({
  page,
  stack,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function refuseFiles(value, key) {
      if ([value, ...Object.values(value)].some((part) => part instanceof Blob))
        throw new DOMException("Error preparing Blob/File data to be stored", "UnknownError");
      return put.call(this, value, key);
    };
  });
  const email = `${uniqueWord().toLowerCase()}@example.test`;
  await page.goto("/dashboard");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await fillIn(page, { "Full Name": "Tama Reid", Email: email, Password: "a long password" });
  await page.getByLabel("Profile Photo").setInputFiles(await portrait());
  await button(page, "Create Account").click();
  await expect(heading(page, "Check your email")).toBeVisible();
  await fillIn(page, { "Confirmation code": await stack.code(email) });
  await button(page, "Confirm").click();
  await expect(page).toHaveURL("/dashboard");
  const member = await stack.member({ email });
  await expect.poll(async () => ok(await member.get("/api/me")).avatar_url).toMatch(/^\/media\//);
});
