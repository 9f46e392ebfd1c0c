import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { enquiries } from "#lambdas/enquiries/store.ts";
import { statsPartition } from "#lambdas/listings/stats.ts";
import { putItems } from "#lambdas/platform/table/dynamo.ts";
import { enquiryFields, ok, stack } from "#test/support/api.ts";

async function sellerWithEnquiry(fields) {
  const seller = await stack.member();
  const listing = await seller.createListing();
  const enquiry = ok(
    await stack.visitor().post(`/api/properties/${listing.id}/enquiries`, enquiryFields(fields)),
  );
  return { seller, listing, enquiry };
}

test("statistics give every day of the period, quiet ones as zeros, to the owner alone", async () => {
  const { seller, listing } = await sellerWithEnquiry();
  await stack.visitor().post(`/api/properties/${listing.id}/views`);
  const path = `/api/me/properties/${listing.id}/stats`;
  const { days: month } = ok(await seller.get(path));
  const pk = statsPartition(listing.id);
  await putItems([
    { pk, sk: `DAY#${month.at(-4).day}`, views: 5, saves: 2 },
    { pk, sk: `DAY#${month.at(-8).day}`, views: 100 },
  ]);

  const { days, totals } = ok(await seller.get(`${path}?days=7`));
  expect([month.length, days.length]).toEqual([30, 7]);
  expect(totals).toEqual({ views: 1, saves: 0, enquiries: 1 });
  expect(days).toContainEqual({ day: month.at(-4).day, views: 5, saves: 2, enquiries: 0 });
  expect(days.reduce((sum, { views }) => sum + views, 0)).toBe(6);
  expect((await seller.get(`${path}?days=366`)).body.detail).toBe("days must be at most 365");
  expect((await (await stack.member()).get(path)).status).toBe(404);
});

test("marking an enquiry moves it between the filters and changes the unread count", async () => {
  const { seller, enquiry } = await sellerWithEnquiry();
  const path = `/api/me/enquiries/${enquiry.id}`;
  expect((await (await stack.member()).put(path, { status: "read" })).status).toBe(404);
  expect((await seller.put(path, { status: "spam" })).status).toBe(400);
  expect(ok(await seller.get("/api/me/summary")).unread).toBe(1);

  expect(ok(await seller.put(path, { status: "replied" })).status).toBe("replied");
  expect(ok(await seller.get("/api/me/summary")).unread).toBe(0);
  expect(ok(await seller.get("/api/me/enquiries?status=unread")).items).toEqual([]);
  expect(ok(await seller.get("/api/me/enquiries?status=replied")).items).toHaveLength(1);
});

test("the CSV keeps formulas, macrons, line breaks and a phone's leading zero as text", async () => {
  const message = '=SUM(A1), "quoted"\nKia ora, Tāmaki';
  const { seller } = await sellerWithEnquiry({ name: "@Hemi", phone: "0215550199", message });
  const { bytes, headers } = await seller.get("/api/me/enquiries.csv");
  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    { Name: "'@Hemi", Phone: "021 5550199", Message: `'${message}`, Status: "unread" },
  ]);
});

test("a large inbox downloads in parts that join into one file", async () => {
  const { seller } = await sellerWithEnquiry();
  const [model] = ok(await seller.get("/api/me/enquiries")).items;
  const copy = () => enquiries.toItem({ ...model, id: randomUUID(), owed_mail: [] });
  await putItems(Array.from({ length: LIMITS.enquiryCsvRows }, copy));

  const first = await seller.get("/api/me/enquiries.csv");
  const second = await seller.get(
    `/api/me/enquiries.csv?cursor=${first.headers.get("x-next-cursor")}`,
  );
  expect(second.headers.has("x-next-cursor")).toBe(false);
  const rows = parse(Buffer.concat([first.bytes, second.bytes]), { bom: true, columns: true });
  expect(rows).toHaveLength(LIMITS.enquiryCsvRows + 1);
});

test("a status change for several touches only the caller's, and is safe to repeat", async () => {
  const [agent, other] = await Promise.all([stack.member(), stack.member()]);
  const [own, theirs] = await Promise.all([agent.createListing(), other.createListing()]);
  const change = (ids) => agent.put("/api/me/property-statuses", { ids, status: "sold" });

  const answer = ok(await change([own.id, own.id, theirs.id, "gone"]));
  expect(answer).toMatchObject({
    items: [{ id: own.id, status: "sold", version: own.version + 1 }],
    missing: [theirs.id, "gone"],
  });
  expect(ok(await change([own.id])).items).toEqual(answer.items);
  expect(ok(await other.get(`/api/me/properties/${theirs.id}`))).toEqual(theirs);
  expect((await change(Array(101).fill(own.id))).body.detail).toBe(
    "At most 100 listings can be changed at once",
  );
});

test("a seller finds their listing by its reference, or by its street in short", async () => {
  const agent = await stack.member();
  await agent.createListing({ external_id: "KR1006" });
  const { id } = await agent.createListing({
    external_id: "KR1005",
    address_line1: "7 Kōwhai Road",
  });
  for (const q of ["KR1005", "Kowhai+Rd"])
    expect(ok(await agent.get(`/api/me/properties?q=${q}`)).items).toMatchObject([{ id }]);
});
