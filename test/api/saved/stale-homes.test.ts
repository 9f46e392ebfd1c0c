import { expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { newAgency } from "#test/support/agencies.ts";
import { age, editListing, linkIn } from "#test/support/alerts.ts";
import { ok, ownStack, useEnvironmentOf } from "#test/support/api.ts";

// A stack of its own, because the job visits every listing.
const stack = await ownStack();
useEnvironmentOf(stack);
const anyone = stack.visitor();

const run = () => stack.runJob("alerts");
const apiPath = (mail) => `/api${linkIn(mail, "/still-for-sale/")}`;
const read = async (seller, { id }) => ok(await seller.get(`/api/me/properties/${id}`));
const subjectsTo = async ({ email }) => (await stack.mail(email)).map(({ subject }) => subject);
const staleHome = async (seller, days, fields) => age(await seller.createListing(), days, fields);

test("a seller is asked once at 60 days, and confirming starts the count again", async () => {
  const seller = await stack.member();
  await staleHome(seller, 59.9);
  await staleHome(seller, 200, { is_demo: true });
  await staleHome(seller, 200, { status: "under_contract" });
  const home = await staleHome(seller, 60);
  await Promise.all([run(), run()]);
  await run();
  expect(await subjectsTo(seller)).toEqual(["Still for sale? Sunny villa"]);

  const path = apiPath((await stack.mail(seller.email))[0]);
  const looked = await anyone.get(path);
  expect(looked.body.items).toMatchObject([{ id: home.id, state: "waiting" }]);
  expect(looked.text).not.toContain(seller.email);
  expect((await read(seller, home)).updated_at).toBe(home.updated_at);

  const before = new Date().toISOString();
  expect(ok(await anyone.post(path)).items).toMatchObject([{ state: "confirmed" }]);
  const confirmed = await read(seller, home);
  expect(confirmed.updated_at >= before).toBe(true);
  expect(confirmed.version).toBe(home.version);
});

test("at 90 days a home is withdrawn, and either mail's link relists it on its tier", async () => {
  const seller = await stack.member();
  const home = await staleHome(seller, 89, { tier: "gold" });
  await run();
  expect((await anyone.get(`/api/properties/${home.id}`)).status).toBe(200);
  await age(home, 90);
  await run();
  await run();
  expect(await subjectsTo(seller)).toEqual([
    "Withdrawn: Sunny villa",
    "Still for sale? Sunny villa",
  ]);
  expect((await anyone.get(`/api/properties/${home.id}`)).status).toBe(404);

  const [newer, older] = (await stack.mail(seller.email)).map(apiPath);
  expect(ok(await anyone.get(newer)).items).toMatchObject([{ state: "withdrawn" }]);
  ok(await anyone.post(older));
  await run();
  expect(await read(seller, home)).toMatchObject({ status: "for_sale", tier: "gold" });
});

test("a link stops reaching a home once its reader has no rights to it", async () => {
  const agency = await newAgency(stack);
  const partner = await stack.member();
  const own = await staleHome(partner, 91);
  await agency.admit(partner, "principal");
  await staleHome(agency.principal, 91);
  await run();
  const shared = apiPath((await stack.mail(agency.principal.email))[0]);
  const paths = (await stack.mail(partner.email)).slice(0, 2).map(apiPath);
  expect(ok(await anyone.get(shared)).items).toMatchObject([{ state: "withdrawn" }]);

  ok(await partner.post("/api/me/agency/properties", { ids: [own.id] }));
  await agency.remove(partner);
  expect((await anyone.post(shared)).status).toBe(404);
  expect(ok(await anyone.post(paths.find((path) => path !== shared))).items).toEqual([]);
  expect((await read(agency.principal, own)).status).toBe("withdrawn");
});

test("a paid spell on the home page runs its course", async () => {
  const seller = await stack.member();
  const home = await staleHome(seller, 95, { featured_until: isoAfter(DAY_MS) });
  await run();
  expect((await read(seller, home)).status).toBe("for_sale");
});

test("a link undoes no take-down, sale or withdrawal, and reaches no other home", async () => {
  const seller = await stack.member();
  const [takenDown, sold, withdrawn, wanted] = await Promise.all(
    [91, 91, 61, 91].map((days) => staleHome(seller, days)),
  );
  await run();
  const path = apiPath((await stack.mail(seller.email))[0]);
  await age(takenDown, 91, { moderation: { reason: "A scam", at: new Date().toISOString() } });
  await editListing(seller, sold, { status: "sold" });
  await editListing(seller, withdrawn, { status: "withdrawn" });
  const all = () => Promise.all([takenDown, sold, withdrawn].map((home) => read(seller, home)));
  const before = await all();

  const other = await staleHome(seller, 1, { status: "withdrawn" });
  expect((await anyone.post(`${path}?home=${other.id}`)).status).toBe(404);
  ok(await anyone.post(`${path}?home=${sold.id}`));
  expect((await read(seller, wanted)).status).toBe("withdrawn");
  ok(await anyone.post(path));
  expect((await read(seller, wanted)).status).toBe("for_sale");
  expect(await all()).toEqual(before);
});

test("sixty stale homes are one mail, even when the run dies among them", async () => {
  const agent = await stack.member();
  for (let made = 0; made < 60; made += 10)
    await Promise.all(Array.from({ length: 10 }, (_, i) => staleHome(agent, i % 2 ? 70 : 95)));
  await stack.faults({ failWrite: { partition: "PROPERTY#", nth: 7 } });
  expect((await anyone.post("/_local/jobs/alerts")).status).toBe(500);
  await stack.faults();
  await run();
  expect(await subjectsTo(agent)).toEqual(["Withdrawn: 30 of your listings"]);
  expect(ok(await agent.get("/api/me/summary")).active).toBe(30);

  const { items } = ok(await anyone.post(apiPath((await stack.mail(agent.email))[0])));
  expect(items.map(({ state }) => state)).toEqual(Array(60).fill("confirmed"));
});
