import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { updateLedger } from "#lambdas/listings/store.ts";
import { deleteItems, putItems } from "#lambdas/platform/table/dynamo.ts";
import { isMoto, ok, ownStack, stack } from "#test/support/api.ts";

/** Without compression, as a script would ask. */
const PLAIN = { "accept-encoding": "identity" };

const links = (count, letter) =>
  Array.from({ length: count }, (_, n) =>
    `https://photos.example.test/${n}/`.padEnd(LIMITS.link, letter),
  );

function importLinks(member, images, query = "") {
  const csv = `title,address,suburb,city,photos\nLarge,1 Rata St,Thorndon,Wellington,${images.join(" ")}\nSmall,2 Rata St,Thorndon,Wellington,\n`;
  return member.post(`/api/me/imports${query}`, csv);
}

test("the local table counts an item in bytes, and takes exactly 400 KB", async ({ skip }) => {
  skip(isMoto, "moto takes 405,000 bytes, where DynamoDB takes 409,600");
  const put = (text) => putItems([{ pk: "SIZE", sk: "A", t: text }]);
  const fitting = "家".repeat(136_530);
  await put(fitting);
  await expect(put(`${fitting}x`)).rejects.toMatchObject({ name: "ValidationException" });
  await deleteItems([{ pk: "SIZE", sk: "A" }]);
});

test("an import refuses by row a listing that is too large in bytes, in its preview too", async () => {
  const agent = await stack.member();
  for (const query of ["?dryRun=true", ""]) {
    expect(ok(await importLinks(agent, links(200, "家"), query))).toMatchObject({
      created: 1,
      rejected: [{ row: 2, message: expect.stringContaining("the limit is 375 KB") }],
    });
  }
});

test("a listing at the limit refuses more text, but takes a status and many payments", async () => {
  const agent = await stack.member();
  const { rows } = ok(await importLinks(agent, links(130, "家")));
  const path = `/api/me/properties/${rows[0].id}`;
  const refused = await agent.put(path, {
    version: 1,
    description: "家".repeat(LIMITS.description),
  });
  expect([refused.status, refused.body.detail]).toEqual([400, expect.stringContaining("375 KB")]);

  const entry = {
    tier: "gold",
    sequence: 1,
    kept_cents: 9900,
    credit_cents: 0,
    at: new Date().toISOString(),
  };
  const ledger = Array.from({ length: 100 }, () => ({ ...entry, order_id: crypto.randomUUID() }));
  expect(await updateLedger(rows[0].id, () => ledger)).toHaveLength(100);
  expect(ok(await agent.put(path, { version: 1, status: "withdrawn" })).status).toBe("withdrawn");
  ok(await agent.delete(path));
});

test("an account past 6 MB is paged, changed, downloaded and suspended whole", async () => {
  const own = await ownStack();
  const [agent, admin] = await Promise.all([own.member(), own.admin()]);
  const ids = [];
  // One batch of writes, so that the test does not wait for the table's pace.
  for (let n = 0; n < 25; n++) {
    const images = links(200, "x").map((link) => link.replace(/x{120}$/, "家".repeat(120)));
    ids.push((await agent.createListing({ images, description: '"'.repeat(2500) })).id);
  }
  async function idsOfPages(caller, path) {
    const pages = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = ok(await caller.get(`${path}?limit=100&cursor=${cursor}`, PLAIN));
      pages.push(page.items.map(({ id }) => id));
      cursor = page.next_cursor;
    }
    return pages;
  }

  const pages = await idsOfPages(agent, "/api/me/properties");
  expect(pages).toHaveLength(2);
  expect(pages.flat()).toEqual(ids.toReversed());

  const changed = ok(
    await agent.put("/api/me/property-statuses", { ids, status: "under_contract" }, PLAIN),
  );
  expect(changed.omitted.length).toBeGreaterThan(0);
  expect([...changed.items.map(({ id }) => id), ...changed.omitted]).toEqual(ids);

  const download = await fetch(ok(await agent.get("/api/me/export")).url);
  expect(download.headers.get("content-disposition")).toContain("my-data-");
  const { listings } = await download.json();
  expect(listings.map(({ id, status }) => [id, status])).toEqual(
    ids.toReversed().map((id) => [id, "under_contract"]),
  );

  ok(await admin.put(`/api/admin/members/${agent.id}/suspension`, { reason: "Testing" }));
  for (const id of ids) expect((await own.visitor().get(`/api/properties/${id}`)).status).toBe(404);
}, 60_000);
