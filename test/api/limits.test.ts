import { expect, test } from "vitest";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { listingFields, ownStack, stack, useEnvironmentOf } from "#test/support/api.ts";

const seller = await stack.member();
const many = (make) => (length) => Array.from({ length }, (_, n) => make(n));
const text = (length) => "x".repeat(length);

test.each([
  ["title", LIMITS.title, text],
  ["description", LIMITS.description, text],
  ["highlights", LIMITS.highlight, (length) => [text(length)]],
  ["highlights", LIMITS.highlights, many((n) => `Feature ${n}`)],
  ["images", LIMITS.photos, many((n) => `https://photos.example.test/${n}.jpg`)],
  ["open_homes", LIMITS.openHomes, many((n) => ({ start_time: isoAfter((n + 1) * DAY_MS) }))],
])("a listing's %s is taken at %i, and refused by name above", async (field, limit, ofSize) => {
  const send = (size) =>
    seller.post("/api/me/properties", listingFields({ status: "draft", [field]: ofSize(size) }));
  expect((await send(limit)).status).toBe(201);
  const { status, body } = await send(limit + 1);
  expect([status, body.errors[0].field.split(".")[0]]).toEqual([400, field]);
  expect(body.detail).toContain(String(limit));
});

test("the listing limit holds when forms and imports race, and a deletion makes room", async () => {
  const own = await ownStack();
  useEnvironmentOf(own);
  const { putItems } = await import("#lambdas/platform/table/dynamo.ts");
  const { listingKey, ownedListingsQuery } = await import("#lambdas/listings/store.ts");
  const agent = await own.member();
  // Only what counting and matching read, which keeps so many writes quick.
  const held = many((n) => ({
    ...listingKey(`${n}`),
    id: `${n}`,
    schema_version: SCHEMA_VERSION,
    owner_pk: ownedListingsQuery(agent.id).partition,
    owner_sk: `${n}`,
    listing: {
      ...listingFields(),
      id: `${n}`,
      user_id: agent.id,
      status: "draft",
      external_id: `${n}`,
    },
  }));
  await putItems(held(LIMITS.listingsPerMember - 20));
  const first = await agent.createListing();

  await own.faults({ indexLagMs: 60_000 });
  const create = () => agent.post("/api/me/properties", listingFields());
  const file = (street) =>
    `Address,Suburb,City\n${many((n) => `${n + 1} ${street},Thorndon,Wellington\n`)(20).join("")}`;
  const [imports, forms] = await Promise.all([
    Promise.all(["A St", "B St", "C St"].map((at) => agent.post("/api/me/imports", file(at)))),
    Promise.all(many(create)(5)),
  ]);
  const imported = imports.reduce((sum, { body }) => sum + body.created, 0);
  expect(imported + forms.filter(({ status }) => status === 201).length).toBe(19);
  const refusal = expect.stringContaining("5,000 listings");
  expect(imports.flatMap(({ body }) => body.rejected)).toMatchObject(
    many(() => ({ message: refusal }))(60 - imported),
  );
  expect(await create()).toMatchObject({ status: 409, body: { detail: refusal } });

  await agent.delete(`/api/me/properties/${first.id}`);
  expect([(await create()).status, (await create()).status]).toEqual([201, 409]);
});
