import { expect, PHONE, test, uniqueWord } from "#test/support/e2e.ts";
import { homePage } from "#test/support/home-page.ts";
import { propertyForm } from "#test/support/property-form.ts";
import {
  button,
  expectToast,
  fillIn,
  hasSpareEntry,
  heading,
  link,
  tabTo,
} from "#test/support/screens.ts";

const PASSWORD = "a long password";
const TITLE = "Villa with <b>sun</b>";
const MESSAGE = "Is the <i>garden</i> fenced?";

/** Works a page with Tab, Enter and typing, and nothing else. */
function keyboardOf(page) {
  return {
    async press(control, key = "Enter") {
      await tabTo(page, control);
      await page.keyboard.press(key);
    },
    async type(fields) {
      for (const [label, text] of Object.entries(fields)) {
        await tabTo(page, propertyForm(page).field(label));
        await page.keyboard.type(text);
      }
    },
  };
}

test("a new seller lists a home by keyboard alone, hears from a buyer, and keeps it all over a restart", async ({
  page,
  stack,
  newPage,
}) => {
  const suburb = uniqueWord();
  const email = `${suburb.toLowerCase()}@example.test`;
  const keys = keyboardOf(page);
  const enquiry = page.getByRole("listitem", { name: "Enquiry from Hemi Walker" });
  const buyer = await newPage({ viewport: PHONE });

  async function findBySuburb() {
    await buyer.goto(stack.url);
    await homePage(buyer).search(suburb);
    await expect(homePage(buyer).titles).toHaveText([TITLE]);
  }

  await test.step("the seller signs up", async () => {
    await page.goto("/dashboard/property/new");
    await keys.press(page.getByRole("tab", { name: "Sign In" }), "ArrowRight");
    await keys.type({ "Full Name": "Aroha Ngāta", Email: email, Password: `${PASSWORD}\n` });
    await expect(heading(page, "Check your email")).toBeVisible();
    await keys.type({ "Confirmation code": `${await stack.code(email)}\n` });
    await expectToast(page, "Your account has been created");
  });

  await test.step("and lists a home", async () => {
    await keys.type({
      Title: TITLE,
      "Street address": "12 Rata St",
      Suburb: suburb,
      City: "Nelson",
    });
    await keys.press(button(page, "Create Property"));
    await expect(page.getByRole("region", { name: "Recent Properties" })).toContainText(TITLE);
  });

  await test.step("a visitor on a phone finds it by suburb and enquires", async () => {
    await expect
      .poll(async () => (await stack.visitor().get(`/api/properties?q=${suburb}`)).body.total)
      .toBe(1);
    await findBySuburb();
    await buyer.getByRole("link", { name: TITLE }).click();
    await button(buyer, "Send Enquiry").first().click();
    const dialog = buyer.getByRole("dialog");
    await fillIn(dialog, { Name: "Hemi Walker", Email: "hemi@example.test", Message: MESSAGE });
    await button(dialog, "Send Enquiry").click();
    await expectToast(buyer, "Enquiry sent!");
    await hasSpareEntry(buyer, false);
    await buyer.goto("about:blank");
  });

  await test.step("the seller reads it on the dashboard and in the mail", async () => {
    await page.reload();
    await keys.press(link(page, "Enquiries 1 unread"));
    await expect(enquiry).toContainText(MESSAGE);
    await keys.press(button(enquiry, "Mark as replied"));
    await expect(link(page, "Enquiries")).toBeVisible();
    await page.goto(`/_local/mail?to=${email}`);
    await expect(page.getByRole("article").first()).toContainText(MESSAGE);
  });

  await test.step("all of it is there after a restart", async () => {
    await stack.restart();
    await findBySuburb();
    await page.goto(`${stack.url}/dashboard/enquiries`);
    await keys.type({ Email: email, Password: `${PASSWORD}\n` });
    await expect(enquiry).toContainText("Replied");
    await expect(enquiry).toContainText(MESSAGE);
    expect((await stack.mail(email))[0].text).toContain(MESSAGE);
  });

  await test.step("the seller deletes the listing and signs out", async () => {
    await keys.press(link(page, "My Properties"));
    await expect(page.getByRole("listitem", { name: TITLE })).toContainText("1 view");
    await keys.press(button(page, "Delete"));
    await keys.press(button(page.getByRole("alertdialog"), "Delete"));
    await expect(heading(page, "No properties yet")).toBeVisible();
    await keys.press(button(page, "Sign Out"));
    await expect(link(page, "Sign In")).toBeVisible();
  });
});
