import {
  expect,
  expectAccessible,
  expectNoOverflow,
  ok,
  PHONE,
  test,
  uniqueWord,
} from "#test/support/e2e.ts";
import { tabTo } from "#test/support/screens.ts";

const toastOf = (page, title) =>
  page
    .getByRole("region", { name: "Notifications" })
    .getByRole("listitem")
    .filter({ hasText: title })
    .last();

test("a buyer finds a home, enquires and goes back, by keyboard alone", async ({ page, stack }) => {
  const seller = await stack.member();
  const word = uniqueWord();
  await seller.createListing({ title: `${word} cottage` });
  await expect
    .poll(async () => ok(await stack.visitor().get(`/api/properties?q=${word}`)).total)
    .toBe(1);
  const { keyboard } = page;
  await page.goto("/");

  await tabTo(page, page.getByRole("combobox").first());
  await keyboard.type(`${word}\n`);
  const result = page.getByRole("link", { name: `${word} cottage` });
  await expect(page.getByRole("heading", { name: /^1 Propert/ })).toBeVisible();
  await tabTo(page, result);
  await keyboard.press("Enter");
  const enquire = page.getByRole("button", { name: "Send Enquiry" });
  await tabTo(page, enquire);
  await keyboard.press("Enter");
  await expect(page.getByLabel("Name")).toBeFocused();
  await keyboard.type("Test Buyer");
  await keyboard.press("Tab");
  await keyboard.type("buyer@example.test\n");

  await expect(toastOf(page, "Enquiry sent!")).toContainText(
    "The seller will be in touch with you soon.",
  );
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(enquire).toBeFocused();
  expect(ok(await seller.get("/api/me/enquiries")).items).toMatchObject([
    {
      name: "Test Buyer",
      phone: null,
      message: expect.stringMatching(/cottage.*12 \w+ Street/),
    },
  ]);

  await tabTo(page, page.getByRole("button", { name: "Back to results" }));
  await keyboard.press("Enter");
  await expect(page).toHaveURL(RegExp(`words=${word}`));
  await expect(result).toBeVisible();
});

test("on a phone, an enquiry names each fault and loses nothing", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  allowConsoleError(/enquiries/);
  const seller = await stack.member();
  const { id, version } = await seller.createListing();
  await page.setViewportSize(PHONE);
  await page.goto(`/property/${id}`);
  const open = page.getByRole("button", { name: "Enquire", exact: true });
  await open.click();
  const dialog = page.getByRole("dialog", { name: "Send Enquiry" });
  const send = () => dialog.getByLabel("Name").press("Enter");

  const good = {
    Name: "<b>Test</b>",
    Email: "buyer@example.test",
    Phone: "+64 21 555 0199",
    Message: "=Kia ora",
  };
  for (const [label, typed, fault] of [
    ["Name", " ", "Name is required"],
    ["Name", "n".repeat(101), "Name must be less than 100 characters"],
    ["Email", "buyer@", "Please enter a valid email address"],
    ["Email", `${"e".repeat(250)}@example.test`, "Email must be less than 255 characters"],
    ["Phone", "0".repeat(21), "Phone must be less than 20 characters"],
    ["Message", "", "Message is required"],
    ["Message", "m".repeat(1001), "Message must be less than 1000 characters"],
  ]) {
    await dialog.getByLabel(label).fill(typed);
    await send();
    await expect(toastOf(page, "Validation Error")).toContainText(fault);
    await dialog.getByLabel(label).fill(good[label]);
  }
  await expectNoOverflow(page);
  await expectAccessible(page);

  const held = new Promise((resolve) => page.route("**/enquiries", resolve, { times: 1 }));
  await send();
  await expect(dialog.getByRole("button", { name: "Sending..." })).toBeDisabled();
  await expect(dialog.getByRole("button", { name: "Cancel" })).toBeDisabled();
  await (await held).abort();
  await expect(toastOf(page, /^Error/)).toContainText("Failed to send enquiry. Please try again.");

  await page.keyboard.press("Escape");
  await open.click();
  const own = `/api/me/properties/${id}`;
  const sold = ok(await seller.put(own, { version, status: "sold" }));
  await send();
  await expect(toastOf(page, /^Error/)).toContainText("This property has been sold");

  ok(await seller.put(own, { version: sold.version, status: "for_sale" }));
  await send();
  await expect(dialog).toBeHidden();
  expect(ok(await seller.get("/api/me/enquiries")).items).toMatchObject([
    { name: good.Name, phone: good.Phone, message: good.Message },
  ]);
  await open.click();
  await expect(dialog.getByLabel("Name")).toHaveValue("");
});
