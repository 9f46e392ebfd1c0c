import { expect, ok, test, uniqueWord } from "#test/support/e2e.ts";
import { homePage } from "#test/support/home-page.ts";
import { propertyForm } from "#test/support/property-form.ts";
import { button, expectToast, fillIn, heading } from "#test/support/screens.ts";

const TITLE = "Villa with <b>sun</b>";
const MESSAGE = "Is the <i>garden</i> fenced?";

test("a new member lists a home, a visitor enquires, and it all survives a restart", async ({
  page,
  newPage,
  stack,
}) => {
  const account = { Email: `${uniqueWord()}@example.test`, Password: "a long password" };
  const suburb = uniqueWord();
  const buyer = await newPage();
  const inbox = () => `${stack.url}/_local/mail?to=${account.Email}`;

  async function signInTo(path) {
    await page.goto(stack.url + path);
    await fillIn(page, account);
    await button(page, "Sign In").click();
    await expect(page).toHaveURL(stack.url + path);
  }

  async function findBySuburb() {
    await buyer.goto(stack.url);
    await homePage(buyer).search(suburb);
    await expect(homePage(buyer).titles).toHaveText([TITLE]);
  }

  async function expectEnquiry() {
    await expect(page.getByText(MESSAGE)).toBeVisible();
    await page.goto(inbox());
    await expect(page.getByRole("article").first()).toContainText(MESSAGE);
  }

  await test.step("sign up with the e-mailed code", async () => {
    await page.goto("/auth");
    await page.getByRole("tab", { name: "Sign Up" }).click();
    await fillIn(page, { ...account, "Full Name": "Test Seller" });
    await button(page, "Create Account").click();
    await expect(heading(page, "Check your email")).toBeVisible();
    await fillIn(page, { "Confirmation code": await stack.code(account.Email) });
    await button(page, "Confirm").click();
    await expectToast(page, "Success!");
  });

  await test.step("list a home", async () => {
    await signInTo("/dashboard/property/new");
    const form = propertyForm(page);
    await form.fill({
      Suburb: suburb,
      City: "Auckland",
      "Street address": "2/39 Rata St",
      Title: TITLE,
    });
    await form.button("Create Property").click();
    await form.expectDashboard();
    await expect
      .poll(async () => ok(await stack.visitor().get(`/api/properties?suburb=${suburb}`)).total)
      .toBe(1);
  });

  await test.step("a visitor finds it and enquires", async () => {
    await findBySuburb();
    await buyer.getByRole("link", { name: TITLE }).click();
    await button(buyer, "Send Enquiry").click();
    const dialog = buyer.getByRole("dialog");
    for (const [name, value] of Object.entries({
      Name: "Test Buyer",
      Email: "buyer@example.test",
      Message: MESSAGE,
    })) {
      await dialog.getByRole("textbox", { name }).fill(value);
    }
    await dialog.getByRole("button", { name: "Send" }).click();
    await expectToast(buyer, "Enquiry sent!");
  });

  await test.step("the member hears of it", async () => {
    await page.goto("/dashboard/enquiries");
    await expectEnquiry();
  });

  await test.step("it is all there after a restart", async () => {
    await buyer.goto("about:blank");
    await stack.restart();
    await findBySuburb();
    await signInTo("/dashboard/enquiries");
    await expectEnquiry();
  });
});
