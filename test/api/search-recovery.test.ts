import { DeleteObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import { afterEach, expect, test } from "vitest";
import { DAY_MS, HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { encodeSnapshot } from "#lambdas/search/engine/file.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";
import { ok, ownStack, useEnvironmentOf } from "#test/support/api.ts";
import { home, revisionOf } from "#test/support/homes.ts";
import { idsOf, search, untilFound } from "#test/support/search.ts";
import { storeListings } from "#test/support/store-listings.ts";

const stack = await ownStack({ POWERTOOLS_METRICS_DISABLED: "false" });
useEnvironmentOf(stack);
const { s3 } = await import("#lambdas/platform/files/s3.ts");
const { readCatalogueFile } = await import("#lambdas/search/catalogue-files.ts");
const { rebuildCatalogue } = await import("#lambdas/search/rebuild.ts");

const visitor = stack.visitor();
const seller = await stack.member();
const { DATA_BUCKET, TABLE_NAME } = stack.environment;
const fileAt = (name) => ({ Bucket: DATA_BUCKET, Key: `catalogue/${TABLE_NAME}/${name}.bin` });
const overwrite = (name, Body) => s3.send(new PutObjectCommand({ ...fileAt(name), Body }));
const erase = (name) => s3.send(new DeleteObjectCommand(fileAt(name)));
const runJob = async () => (await stack.runJob("catalogue")).handled.rebuildCatalogueIfDue;
const storedCount = async () => (await readCatalogueFile("current"))?.segment.ids.length;
const longAgo = () => isoAfter(-HOUR_MS);

const villas = ["a", "b", "c"].map((id) => home(id, { title: "Villa" }));
await storeListings(villas, longAgo);

async function expectVillas() {
  const { items, total } = await search(visitor, { q: "villa" });
  expect([idsOf(items).sort(), total]).toEqual([idsOf(villas).sort(), villas.length]);
}

afterEach(() => stack.faults());

// The tests follow one site through its troubles, in order.

test("with no file, a small market is read from the table and a file is built", async () => {
  await expectVillas();
  await expect.poll(storedCount).toBe(3);
});

test("the job rests while nothing changes, and reports the file's age", async () => {
  expect(await runJob()).toBe(0);
  await expect.poll(() => stack.output).toMatch(/"CatalogueAgeSeconds":[\d.]+/);
  villas.push(await seller.createListing({ title: "Villa" }));
  expect(await runJob()).toBe(4);
});

test("a damaged file gives way to the one before, brought up to date, and is replaced", async () => {
  const { bytes } = await readCatalogueFile("current");
  await overwrite("current", Buffer.from(bytes).fill(0xff, bytes.length - 64));
  ok(await seller.delete(`/api/me/properties/${villas.pop().id}`));
  villas.push(await seller.createListing({ title: "Another villa" }));
  await stack.coldStart();

  const calls = await stack.callsDuring(expectVillas);
  const byVisitor = calls.filter((call) => call.function === "visitor");
  expect(byVisitor.map(({ key }) => key)).toContain(fileAt("previous").Key);
  expect(byVisitor.map(({ index }) => index)).not.toContain("byTierRank");
  await expect.poll(storedCount).toBe(4);
});

test("a file too old for the tombstones to correct is not trusted", async () => {
  const segment = buildSegment([revisionOf(home("gone", { title: "Villa" }))]);
  await overwrite("current", encodeSnapshot({ segment, builtAt: Date.now() - 8 * DAY_MS }));
  await overwrite("previous", "not a catalogue");
  await stack.coldStart();
  await expectVillas();
  await expect.poll(storedCount).toBe(4);
});

test("files in the first release's format are passed over and replaced", async () => {
  const segment = buildSegment([revisionOf(home("misread", { title: "Villa" }))]);
  const file = encodeSnapshot({ segment, builtAt: Date.now() });
  file.writeUInt32LE(2, 4);
  await Promise.all([overwrite("current", file), overwrite("previous", file)]);
  await stack.coldStart();
  await expectVillas();
  await expect.poll(storedCount).toBe(4);
});

test("search outlasts an S3 outage", async () => {
  await stack.faults({ s3Down: true });
  await stack.coldStart();
  await expectVillas();
  expect(await stack.visitor().post("/_local/jobs/catalogue")).toMatchObject({ status: 500 });
});

test("a large market with no file can be browsed, refuses filters, and recovers", async () => {
  const plain = home("");
  const many = Array.from({ length: 5000 }, (_, i) => ({ ...plain, id: `m${1000 + i}` }));
  await storeListings(many, longAgo);
  await Promise.all([erase("current"), erase("previous")]);
  // Without S3 no rebuild can finish, which holds the site in this state.
  await stack.faults({ s3Down: true });
  await stack.coldStart();

  const refused = await visitor.get("/api/properties?q=villa");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "30"]);
  const first = await search(visitor, {});
  const second = await search(visitor, { cursor: first.next_cursor });
  expect([first.total, first.items.length, second.items.length]).toEqual([null, 12, 12]);

  await stack.faults();
  await rebuildCatalogue();
  await expect.poll(async () => (await search(visitor, {})).total).toBe(5004);
  await untilFound(visitor, { q: "villa" }, idsOf(villas));
  expect(await search(visitor, {})).toEqual({ ...first, total: 5004 });
  expect(await search(visitor, { cursor: first.next_cursor })).toEqual({ ...second, total: 5004 });
});
