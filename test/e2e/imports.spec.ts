import { readFile } from "node:fs/promises";
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoOverflow,
  PHONE,
  test,
} from "#test/support/e2e.ts";

const BOOK = [
  "Stock list",
  "Ref;Street;Suburb;Town;Asking price;Beds;Status;Vendor",
  "A1;12 Example Street;Ponsonby;Auckland;$1,250,000;3;Draft;X",
  "A2;Lot 17 Kauri Rise;Richmond;Nelson;Tender;;Draft;Y",
  "A3;4E/11 Quay St;Te Aro;Wellington;850.000;2;Draft;Z",
  "",
].join("\n");

const choose = (page, name, content) =>
  page
    .getByLabel(/Drop a CSV/)
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });

for (const viewport of [DESKTOP, PHONE]) {
  test(`an agent previews, imports and exports a book at ${viewport.width} px`, async ({
    page,
    member,
    allowConsoleError,
  }) => {
    allowConsoleError(/status of 400|ERR_FAILED/);
    await member.createListing({ status: "draft" });
    await page.setViewportSize(viewport);
    await page.goto("/dashboard/import");

    await choose(page, "letter.csv", "Dear Sam");
    await expect(page.getByRole("alert").filter({ hasText: "letter.csv" })).toContainText(
      "not a CSV, Excel or REAXML",
    );
    await expectAccessible(page);

    await choose(page, "book.csv", BOOK);
    await expect(page.getByRole("heading", { name: "Preview of book.csv" })).toBeFocused();
    const section = (name) => page.getByRole("region", { name });
    await expect(section("Columns")).toContainText("Town became City");
    await expect(section("Columns")).toContainText("Ignored: Vendor");
    await expect(section("Will not be imported")).toContainText(/Row 5.*thousands or a decimal/);
    await expect(section("Will be updated")).toContainText(/Sunny villa.*Price, Bedrooms/);
    await expectAccessible(page);
    await expectNoOverflow(page);

    await page.route("**/api/me/imports*", (route) => route.abort(), { times: 1 });
    await page.getByRole("button", { name: "Import 2 listings" }).click();
    await page.getByRole("button", { name: "Go on" }).click();
    await expect(section("Created").getByRole("link")).toHaveText("Lot 17 Kauri Rise, Richmond");

    await page.getByRole("button", { name: "Choose another file" }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export my listings" }).click();
    await choose(page, "export.csv", await readFile(await (await download).path()));
    await expect(page.getByText("This file would change nothing.")).toBeVisible();
  });
}
