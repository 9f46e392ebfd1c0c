import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { close, listen } from "#local/http.ts";
import { enquiryFields, ok, ownStack, uniqueWord } from "#test/support/api.ts";
import { ask } from "#test/support/chat.ts";
import { request } from "#test/support/http.ts";
import { TestStack } from "#test/support/stack.ts";

const site = await ownStack({ MODEL_SILENCE_SECONDS: "4" });
const seller = await site.member();
const listing = await seller.createListing();
const visitor = site.visitor();

const statuses = async (answers) => (await Promise.all(answers)).map(({ status }) => status);

/** Starts `action`, and waits only until one of its calls hangs, so that the waits can overlap. */
async function hanging(hang, action) {
  await site.faults({ hang: { once: true, ...hang } });
  const answer = action();
  const faults = async () => ok(await visitor.get("/_local/faults"));
  await expect.poll(faults, { timeout: 20_000 }).toEqual({});
  return { answer, action };
}

test("after a service hangs once, that request ends and the same instance serves the next", async () => {
  onTestFinished(() => site.faults());
  const search = (instance) => () =>
    visitor.get("/api/properties", { "x-local-instance": instance });
  const page = () => visitor.get(`/property/${listing.id}`);
  const enquire = () =>
    site
      .visitor()
      .post(`/api/properties/${listing.id}/enquiries`, enquiryFields({ message: uniqueWord() }));
  const checkOut = () =>
    seller.post("/api/me/checkouts", { property_id: listing.id, tier: "gold" });
  // A search may start this job, whose calls must not be the ones that hang.
  await site.runJob("catalogue");

  // The table goes first, since the other requests all use it.
  const hung = [
    await hanging({ service: "dynamodb" }, search("silent")),
    await hanging({ service: "dynamodb", midAnswer: true }, search("stalled")),
    await hanging({ service: "stripe" }, checkOut),
    await hanging({ service: "ses" }, enquire),
    await hanging({ service: "bedrock" }, () => ask(site.visitor(), "Any homes in Wellington?")),
    await hanging({ service: "s3" }, () => seller.get("/api/me/export")),
    await hanging({ service: "s3", midAnswer: true }, page),
  ];

  // Only the model is not tried again, since its visitor has waited long enough.
  expect(await statuses(hung.map(({ answer }) => answer))).toEqual([
    200, 200, 200, 201, 504, 200, 200,
  ]);
  expect(await statuses(hung.map(({ action }) => action()))).toEqual([
    200, 200, 200, 201, 200, 200, 200,
  ]);
  await site.runJob("mail");
  expect(await site.mail(seller.email)).toHaveLength(2);
}, 60_000);

test("a search that waits on another's unanswered call is answered too", async () => {
  onTestFinished(() => site.faults());
  const search = () => visitor.get("/api/properties", { "x-local-instance": "shared" });
  await site.runJob("catalogue");
  const { answer } = await hanging({ service: "dynamodb" }, search);
  const answers = await Promise.all([answer, search()]);
  expect(answers.map((each) => ok(each).items.map(({ id }) => id))).toEqual([
    [listing.id],
    [listing.id],
  ]);
});

test("after an answer stalls half-way, the same instance serves the next request", async () => {
  onTestFinished(() => site.faults());
  const member = await site.member();
  const { id } = await member.createListing({ status: "for_sale" });
  onTestFinished(() => member.delete(`/api/me/properties/${id}`));
  const actions = {
    stripe: () => member.post("/api/me/checkouts", { property_id: id, tier: "gold" }),
    ses: () =>
      site
        .visitor()
        .post(`/api/properties/${id}/enquiries`, enquiryFields({ message: uniqueWord() })),
    bedrock: () => ask(site.visitor(), "Any homes in Wellington?"),
    s3: () => member.get("/api/me/export"),
  };
  const hung = [];
  for (const [service, action] of Object.entries(actions))
    hung.push(await hanging({ service, midAnswer: true }, action));
  // Stripe's client does not try again once an answer has begun.
  expect(await statuses(hung.map(({ answer }) => answer))).toEqual([502, 201, 504, 200]);
  expect(await statuses(hung.map(({ action }) => action()))).toEqual([200, 201, 200, 200]);
}, 60_000);

test("a request that runs out of time answers 503, and a job is stopped", async () => {
  onTestFinished(() => site.faults());
  ok(await visitor.get("/api/health"));
  await site.faults({ hang: { service: "dynamodb" }, functionTimeoutMs: 2000 });
  const [health, job] = await Promise.all([
    visitor.get("/api/health"),
    visitor.post("/_local/jobs/mail"),
  ]);
  expect([health.status, health.headers.get("retry-after")]).toEqual([503, "1"]);
  expect([job.status, job.body.message]).toEqual([500, "Task timed out after 2 seconds"]);

  await site.faults();
  ok(await visitor.get("/api/health"));
  expect((await site.runJob("mail")).job).toBe("mail");
});

test("with S3 down, a cold instance serves a listing's page, and what needs S3 answers 503", async () => {
  onTestFinished(() => site.faults());
  const upload = ok(
    await seller.post("/api/me/uploads", {
      content_type: "image/jpeg",
      size: 100,
      kind: "property",
    }),
  );
  await site.faults({ s3Down: true });
  const [page, ...others] = await Promise.all([
    visitor.get(`/property/${listing.id}`, { "x-local-instance": "cold" }),
    seller.post(`/api/me/uploads/${upload.id}/complete`),
    seller.get("/api/me/export"),
  ]);
  expect(page.status).toBe(200);
  expect(page.text).toContain(listing.title);
  expect(page.text).toMatch(/<script type="module"[^>]* src="\/assets\//);
  expect(others.map(({ status }) => status)).toEqual([503, 503]);
});

test("on a first start, the site is healthy only once the demo can be searched", async () => {
  const probe = createServer();
  const url = await listen(probe);
  await close(probe);
  const first = new TestStack({ PORT: new URL(url).port, DEMO_DATA: "true" });
  onTestFinished(() => first.stop());
  const started = first.start();
  const health = async () => (await request("GET", `${url}/api/health`)).status;
  await expect.poll(health, { timeout: 25_000, interval: 20 }).toBe(200);
  const early = ok(await request("GET", `${url}/api/properties`)).total;

  await started;
  await first.coldStart();
  expect(early).toBeGreaterThan(0);
  expect(early).toBe(ok(await first.visitor().get("/api/properties")).total);
});
