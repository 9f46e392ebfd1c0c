import { describe, expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { canLagIndexes, listingFields, ok, stack } from "#test/support/api.ts";

const seller = await stack.member();
const own = (id) => `/api/me/properties/${id}`;
const times = (count, action) => Promise.all(Array.from({ length: count }, (_, i) => action(i)));

describe("what a seller types", () => {
  test.each([
    ["price", "$850,000.00", 850_000],
    ["price", "850k", 850_000],
    ["price", "850 000", 850_000],
    ["land_sqm", "1,012m²", 1012],
    ["land_sqm", "1012 sqm", 1012],
    ["land_sqm", "2.5ha", 25_000],
    ["beds", 0, 0],
    ["beds", "", null],
    ["pets_allowed", null, false],
    ["price_text", "\u200b ", null],
    ["address_line1", "2/39 Rata St", "2/39 Rata St"],
    ["address_line1", "Lot 17 Kauri Rise", "Lot 17 Kauri Rise"],
    ["address_line1", "4E/11 Quay St", "4E/11 Quay St"],
    ["postcode", "0612", "0612"],
    ["price_text", "Auction 12 March, 1pm", "Auction 12 March, 1pm"],
    ["title", '<script>alert("x")</script>', '<script>alert("x")</script>'],
    ["description", "Kia ora.\r\n\r\n• Tūī in the kōwhai", "Kia ora.\n\n• Tūī in the kōwhai"],
  ])("%s %j is %j, also after an edit", async (field, typed, stored) => {
    const created = await seller.createListing({ [field]: typed });
    ok(await seller.put(own(created.id), created));
    expect(ok(await stack.visitor().get(`/api/properties/${created.id}`))[field]).toBe(stored);
  });

  test.each([
    [{ title: " " }, "Title is required"],
    [{ title: "\u200b\u2060" }, "Title is required"],
    [{ title: "x".repeat(LIMITS.title + 1) }, "Title must be less than 200 characters"],
    [
      { description: "x".repeat(LIMITS.description + 1) },
      "Description must be less than 10000 characters",
    ],
    [{ price: "lots" }, "Price must be a number, such as 850,000 or 850k"],
    [{ beds: 2.5 }, "Bedrooms must be a whole number, such as 3"],
    [{ highlights: Array(51).fill("Deck") }, "A listing can have at most 50 key features"],
    [{ video_url: "javascript:alert(1)" }, "Please enter a valid URL"],
    [{ tour_url: "/media/demo/villa.svg" }, "Please enter a valid URL"],
    [
      { images: ["data:image/png;base64,AA"] },
      "An image must be an http(s) link or an uploaded photo",
    ],
    [
      { images: ["/media/../config.json"] },
      "An image must be an http(s) link or an uploaded photo",
    ],
  ])("refusal %#: $1", async (fields, detail) => {
    expect(await seller.post("/api/me/properties", listingFields(fields))).toMatchObject({
      status: 400,
      body: { detail },
    });
  });

  test("a body saved with a byte order mark reads like any other", async () => {
    expect(
      (await seller.post("/api/me/properties", `\uFEFF${JSON.stringify(listingFields())}`)).status,
    ).toBe(201);
  });
});

describe("editing", () => {
  test("fields that the server owns are ignored", async () => {
    const forged = {
      tier: "platinum",
      user_id: "other",
      views_count: 99,
      is_demo: true,
      created_at: "2099-01-01T00:00:00Z",
    };
    const created = await seller.createListing(forged);
    const edited = ok(await seller.put(own(created.id), { ...created, ...forged }));
    for (const listing of [created, edited]) {
      expect(listing).toMatchObject({
        tier: "free",
        user_id: seller.id,
        views_count: 0,
        is_demo: false,
      });
      expect(listing.created_at).not.toContain("2099");
    }
  });

  test("an absent field is kept and null clears one", async () => {
    const images = ["https://example.test/a.jpg", "/media/demo/villa.svg"];
    const { id, version } = await seller.createListing({ images, beds: 3, price: 1 });
    const edited = ok(await seller.put(own(id), { version, price: "900k", beds: null }));
    expect(edited).toMatchObject({ images, beds: null, price: 900_000, version: version + 1 });
  });

  test("null clears a flag to what a new listing has", async () => {
    const flags = { auction: true, new_build: true, show_price_guide: false };
    const { id, version } = await seller.createListing(flags);
    const cleared = { version, auction: null, show_price_guide: null };
    expect(ok(await seller.put(own(id), cleared))).toMatchObject({
      auction: false,
      new_build: true,
      show_price_guide: true,
    });
  });

  test("of several edits from one version, one wins and the rest get 409", async () => {
    const { id, version } = await seller.createListing();
    const answers = await times(4, (i) => seller.put(own(id), { version, title: `Edit ${i}` }));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(ok(await seller.get(own(id))).title).toBe(
      answers.find(({ status }) => status === 200).body.title,
    );
  });

  test("a draft is its owner's alone, and a deleted listing is gone", async () => {
    const { id } = await seller.createListing({ status: "draft" });
    expect((await stack.visitor().get(`/api/properties/${id}`)).status).toBe(404);
    expect((await seller.get(`/api/properties/${id}`)).status).toBe(200);
    expect((await seller.delete(own(id))).status).toBe(204);
    expect((await seller.get(`/api/properties/${id}`)).status).toBe(404);
  });
});

test("a double click on Create makes one listing, readable at once while the indexes lag", async () => {
  const member = await stack.member();
  const listed = async () => ok(await member.get("/api/me/properties")).items.map(({ id }) => id);
  await stack.faults({ indexLagMs: 600_000 });

  const [first, second] = await times(2, async () =>
    ok(await member.post("/api/me/properties", listingFields(), { "idempotency-key": "one-form" })),
  );
  expect(second).toEqual(first);
  expect(ok(await member.get(own(first.id)))).toEqual(first);
  if (canLagIndexes) expect(await listed()).toEqual([]);

  await stack.faults();
  expect(await listed()).toEqual([first.id]);
});

test("fifty simultaneous views count fifty, and the owner's count for nothing", async () => {
  const { id, version } = await seller.createListing();
  const view = (caller) => caller.post(`/api/properties/${id}/views`);
  (await times(50, (i) => view(stack.visitor({ "x-local-instance": `${i % 2 || ""}` })))).forEach(
    ok,
  );
  ok(await view(seller));
  expect(ok(await seller.get(own(id)))).toMatchObject({ views_count: 50, version });
});

test("a member's listings page through once each, with throttling and partial batches", async () => {
  const member = await stack.member();
  await stack.faults({ throttleEvery: 7, partialBatches: true });
  const created = [];
  for (let i = 0; i < 7; i++) {
    created.unshift((await member.createListing()).id);
    ok(await stack.visitor().post(`/api/properties/${created[0]}/views`));
  }
  const first = ok(await member.get("/api/me/properties?limit=5"));
  const second = ok(await member.get(`/api/me/properties?limit=5&cursor=${first.next_cursor}`));

  expect([...first.items, ...second.items]).toMatchObject(
    created.map((id) => ({ id, views_count: 1 })),
  );
  expect(second.next_cursor).toBeNull();
});
