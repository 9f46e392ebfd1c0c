import { expect, test } from "vitest";
import { ok, stack } from "#test/support/api.ts";
import { modelRequests } from "#test/support/chat.ts";

const member = await stack.member();
const PLACE = { property_type: "house", suburb: "Ōtāhuhu", city: "Auckland" };
const describe = (facts) => member.post("/api/me/descriptions", { ...PLACE, ...facts });

test("a description holds the facts and features, and the model gets no price", async () => {
  const facts = {
    beds: 3,
    baths: "1",
    carparks: "",
    land_sqm: "1,012m²",
    highlights: ["Heat pump"],
  };
  const { description } = ok(await describe({ ...facts, price: 812_345, price_text: "Auction" }));
  expect(description).toBe(
    "This house in Ōtāhuhu, Auckland has 3 bedrooms and 1 bathroom. It comes with 1,012 m² of land.\n\nFeatures include:\n• Heat pump\n\nGet in touch to ask a question or arrange a viewing.",
  );
  expect(JSON.stringify((await modelRequests(stack))[0])).not.toMatch(/812|Auction/);
});

test.each([{ property_type: undefined }, { suburb: " " }, { city: null }])(
  "%j is too little to go on",
  async (missing) => {
    expect(await describe(missing)).toMatchObject({
      status: 400,
      body: { detail: "Please fill in property type, suburb, and city first" },
    });
  },
);

test.each([
  ["is cut off", { fail: "cut" }],
  ["runs out of tokens", { script: [{ text: "This house has", stopReason: "max_tokens" }] }],
  ["is blank", { script: [{ text: " " }] }],
  ["invents a figure", { script: [{ text: "3 bedrooms, 5 minutes from the beach." }] }],
])("a draft that %s is not passed on", async (_, bedrock) => {
  await stack.faults({ bedrock });
  expect(await describe({ beds: 3 })).toMatchObject({
    status: 502,
    body: { detail: "Failed to generate description" },
  });
});

test("a figure may be written another way", async () => {
  await stack.faults({ bedrock: { script: [{ text: "Set on 1012m2." }] } });
  expect(ok(await describe({ land_sqm: 1012 })).description).toBe("Set on 1012m2.");
});
