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
    await member.createListing({ address_line1: "12 Example Street", status: "draft" });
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
    await expect(section("To check")).toContainText(/Row 5.*thousands or a decimal/);
    await expect(section("Will be updated")).toContainText(
      /Sunny villa.*Price.*becomes \$1,250,000/,
    );
    await expectAccessible(page);
    await expectNoOverflow(page);

    await page.route("**/api/me/imports*", (route) => route.abort(), { times: 1 });
    await page.getByRole("button", { name: "Import 2 listings" }).click();
    await expect(page.getByText("The import stopped.")).toBeVisible();
    let runs = 0;
    page.on("request", (request) => {
      runs += Number(request.url().includes("dryRun=false"));
    });
    await page.getByRole("button", { name: "Go on" }).dblclick();
    await expect(section("Created").getByRole("link")).toHaveText("Lot 17 Kauri Rise, Richmond");
    expect(runs).toBe(1);

    await page.getByRole("button", { name: "Choose another file" }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export my listings" }).click();
    await choose(page, "export.csv", await readFile(await (await download).path()));
    await expect(page.getByText("This file would change nothing.")).toBeVisible();
  });
}

test("an agent matches unknown columns, answers a question, and is told true totals", async ({
  page,
  member,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400|ERR_FAILED/);
  const { id } = await member.createListing({ external_id: "1", status: "draft" });
  const file = 'No.,Whare,Ask\n1,"5 Kauri Rd, Kelburn",850k\n2,"7 Kauri Rd, Kelburn",900k\n';
  await page.goto("/dashboard/import");
  await choose(page, "stock.csv", file);
  const section = (name) => page.getByRole("region", { name });
  await expect(section("Columns")).toContainText("5 Kauri Rd, Kelburn");
  await page.getByLabel("Whare holds").selectOption({ label: "Street address" });
  await page.getByLabel("Ask holds").selectOption({ label: "Price" });
  await page.getByLabel("No. holds").selectOption({ label: "Reference" });
  await expect(section("To check")).toContainText("has a different address");
  await expect(section("Will be created")).toContainText("For sale · $900,000 · House");
  await expect(section("Warnings")).toContainText("listed as a house");
  await page.getByLabel("Add a new listing at 5 Kauri Rd, Kelburn").check();
  await expect(section("Warnings")).toContainText("Rows 2–3");
  await expectAccessible(page);

  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route("**/api/me/imports*", loseAnswer, { times: 1 });
  await page.getByRole("button", { name: "Import 2 listings" }).click();
  await page.getByRole("button", { name: "Go on" }).click();
  await expect(section("Created").getByRole("link")).toHaveCount(2);
  expect((await member.get(`/api/me/properties/${id}`)).body.version).toBe(1);

  await page.getByRole("button", { name: "Choose another file" }).click();
  await choose(page, "again.csv", file);
  await expect(section("Columns")).toContainText("Whare became Street address");
  await expect(page.getByText("This file would change nothing.")).toBeVisible();
});

test("an agent with no agency is asked for it before an import, which then runs once", async ({
  page,
  stack,
  signIn,
}) => {
  const agent = await stack.member({ account_type: "real_estate_agent" });
  await signIn(agent);
  await page.goto("/dashboard/import");
  await choose(page, "one.csv", 'Address,Price\n"9 Tui Pl, Kelburn",850k\n');
  const start = page.getByRole("button", { name: "Import 1 listing" });
  await start.click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect((await agent.get("/api/me/properties")).body.items).toEqual([]);

  await start.click();
  await page.getByLabel("Company").fill("Tui Realty");
  await page.getByLabel("Licence number").fill("10012345");
  await page.getByRole("button", { name: "Save and continue" }).dblclick();
  await page.getByRole("region", { name: "Created" }).getByRole("link").click();
  await expect(page.getByText("Tui Realty").first()).toBeVisible();
});
