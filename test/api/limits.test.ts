import { expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/duration.ts";
import { LIMITS } from "#domain/limits.ts";
import { listingFields, stack } from "#test/support/api.ts";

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
