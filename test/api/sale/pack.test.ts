import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { DOCUMENT_REFUSALS } from "#domain/sale/pack.ts";
import { ok, stack } from "#test/support/api.ts";
import { request } from "#test/support/http.ts";
import { plainPhoto } from "#test/support/photos.ts";
import { homeForSale, pdf, sendDocument, subjectsOf } from "#test/support/sale.ts";
import { moderator } from "#test/support/trust.ts";
import { uploadPhoto } from "#test/support/uploads.ts";

test("a buyer downloads a document by a short-lived link, and is told of its new version", async () => {
  const home = await homeForSale(stack);
  const name = 'LIM für "Kōwhai"\r\nX-Evil: 1.pdf';
  const lim = await home.addDocument(pdf("First"), { name });
  const [holder, other] = [await home.newBuyer({ confirms: false }), await home.newBuyer()];

  const url = new URL(ok(await holder.download(lim)).url);
  const { bytes, headers } = await request("GET", url);
  expect(bytes).toEqual(pdf("First"));
  expect(headers.get("content-disposition")).toBe(
    'attachment; filename="LIM-fur-Kowhai-X-Evil-1.pdf"',
  );
  expect(url.searchParams.get("X-Amz-Expires")).toBe("60");
  expect((await request("GET", url.origin + url.pathname)).status).toBe(403);
  const key = url.pathname.slice(url.pathname.indexOf("documents/"));
  for (const path of [`/${key}`, `/media/${key}`, `/media/..%2F${key}`])
    expect((await stack.visitor().get(path)).text).not.toContain("%PDF");
  const shown = await stack.visitor().get(`/api/properties/${home.listing.id}`);
  expect(shown.body.document_kinds).toEqual(["lim"]);
  expect(shown.text).not.toContain(lim.id);
  expect((await holder.asSeller.read()).downloads).toMatchObject([{ document_id: lim.id }]);

  const next = await home.addDocument(pdf("Second"), { replaces: lim.id });
  expect(next).toMatchObject({ id: lim.id, version: 2 });
  await stack.runJob("mail");
  await expect
    .poll(async () => subjectsOf(await holder.mail()).slice(1))
    .toEqual(["A document has changed"]);
  expect(await other.mail()).toHaveLength(1);
  expect((await holder.read()).documents).toMatchObject([{ version: 2, downloaded_version: 1 }]);
  expect((await request("GET", url)).bytes).not.toEqual(pdf("First"));
  expect((await request("GET", ok(await holder.download(lim)).url)).bytes).toEqual(pdf("Second"));
});

test("a file that is not a whole PDF is refused, and one with stray bytes is not", async () => {
  const home = await homeForSale(stack);
  const add = async (bytes) => (await sendDocument(home.seller, home.listing, bytes)).add();
  for (const [bytes, refusal] of [
    [await plainPhoto(), "notPdf"],
    [Buffer.from("<html><script>alert(1)</script>"), "notPdf"],
    [Buffer.from("x"), "notPdf"],
    [zipSync({ "lim.pdf": pdf() }, { level: 0 }), "notPdf"],
    [pdf().subarray(0, 200), "cutShort"],
  ]) {
    expect(await add(bytes)).toMatchObject({
      status: 400,
      body: { detail: DOCUMENT_REFUSALS[refusal] },
    });
  }
  expect((await home.desk()).documents).toEqual([]);
  ok(await add(Buffer.concat([Buffer.from("\uFEFF\r\n"), pdf(), Buffer.alloc(5000)])));
});

test("a pack takes twenty documents of up to 50 MB, and says so", async () => {
  const home = await homeForSale(stack);
  const start = (size) => home.seller.post(`${home.own}/document-uploads`, { size });
  expect(await start(LIMITS.documentBytes + 1)).toMatchObject({
    status: 413,
    body: { detail: expect.stringContaining("50 MB") },
  });
  expect((await start(0)).body.detail).toBe("The file is empty");

  const largest = Buffer.alloc(LIMITS.documentBytes, " ");
  largest.write("%PDF-1.7");
  largest.write("%%EOF", largest.length - 5);
  const first = await home.addDocument(largest);
  const uploads = await Promise.all(
    Array.from({ length: LIMITS.documents }, () => sendDocument(home.seller, home.listing)),
  );
  for (const { add } of uploads.slice(2)) ok(await add());
  const last = await Promise.all([uploads[0].add(), uploads[1].add(), uploads[2].add()]);
  expect(last.map(({ status }) => status).sort()).toEqual([201, 201, 409]);
  expect((await home.desk()).documents).toHaveLength(LIMITS.documents);
  expect((await start(9)).body.detail).toBe(DOCUMENT_REFUSALS.tooMany);
  await home.addDocument(pdf(), { replaces: first.id });
});

test("documents are served only while the listing is public, and are deleted with it", async () => {
  const [home, admin] = [await homeForSale(stack), await moderator(stack)];
  const [lim, buyer] = [await home.addDocument(), await home.newBuyer()];
  async function expectWithheld() {
    expect((await buyer.download(lim)).status).toBe(404);
    expect((await buyer.read()).documents).toEqual([]);
  }
  await home.edit({ status: "withdrawn" });
  await expectWithheld();
  await home.edit({ status: "for_sale" });
  await admin.takeDown(home.listing);
  await expectWithheld();
  await admin.restore(home.listing);

  const { url } = ok(await buyer.download(lim));
  ok(await home.seller.delete(home.own));
  await expectWithheld();
  expect((await request("GET", url)).status).toBeGreaterThanOrEqual(403);
});

test("an upload or a document of one listing is no use for another", async () => {
  const [mine, theirs] = [await homeForSale(stack), await homeForSale(stack)];
  const { id: upload_id } = await sendDocument(theirs.seller, theirs.listing);
  const body = { upload_id, kind: "lim", name: "LIM" };
  expect((await mine.seller.post(`${mine.own}/documents`, body)).status).toBe(409);
  expect((await (await mine.newBuyer()).download(await theirs.addDocument())).status).toBe(404);
});

test("the seller's answers keep their dates until they change", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  const answer = async (body) => ok(await home.seller.put(`${home.own}/disclosures`, body));
  const leaks = { answer: "yes", detail: "Mended in 2020" };
  const first = await answer({ leaks, flooding: { answer: "no" }, insurance_claims: leaks });
  await answer({ leaks, flooding: { answer: "unknown" }, insurance_claims: null });
  const { disclosures } = await buyer.read();
  expect(disclosures).toMatchObject({
    leaks: first.leaks,
    flooding: { answer: "unknown" },
    insurance_claims: null,
    unconsented_work: null,
  });
  expect(disclosures.flooding.at > first.flooding.at).toBe(true);
});

test("floor plans are uploaded as photos are, and outlast an edit that leaves them out", async () => {
  const home = await homeForSale(stack);
  const plan = await uploadPhoto(home.seller);
  await home.edit({ floor_plans: [plan] });
  await home.edit({ images: [] });
  expect(ok(await stack.visitor().get(`/api/properties/${home.listing.id}`))).toMatchObject({
    images: [],
    floor_plans: [plan],
  });
  await expect((await homeForSale(stack)).edit({ floor_plans: [plan] })).rejects.toThrow("400");
});
