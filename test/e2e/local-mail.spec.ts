import {
  enquiryFields,
  expect,
  expectAccessible,
  expectNoOverflow,
  PHONE,
  test,
} from "#test/support/e2e.ts";

test("the local inbox shows an enquiry with its markup as text", async ({ page, stack }) => {
  const seller = await stack.member();
  const { id } = await seller.createListing({ title: "<img src=x> villa" });
  await stack
    .visitor()
    .post(`/api/properties/${id}/enquiries`, enquiryFields({ message: "<h1>Is it sunny?</h1>" }));

  await page.setViewportSize(PHONE);
  await page.goto("/_local/mail");
  await page.getByLabel("To", { exact: true }).fill(seller.email);
  await page.getByRole("button", { name: "Refresh" }).click();

  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(page.getByRole("heading", { level: 2 })).toContainText("<img src=x> villa");
  await expect(page.getByRole("article")).toContainText("<h1>Is it sunny?</h1>");
  await expectNoOverflow(page);
  await expectAccessible(page);
});
