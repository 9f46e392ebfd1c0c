import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fromRoot } from "#lib/paths.ts";
import { openApiText } from "#scripts/openapi/document.ts";
import { breakingChanges } from "#test/support/contract.ts";

const released = (version) =>
  JSON.parse(readFileSync(fromRoot("test/releases", version, "openapi.json"), "utf8"));

test.each(readdirSync(fromRoot("test/releases")).filter((name) => /^\d/.test(name)))(
  "the API keeps all that %s promised",
  (version) => {
    expect(breakingChanges(released(version), JSON.parse(openApiText()))).toEqual([]);
  },
);

test("a field dropped from a shared schema is missed on each route that answered it", () => {
  const current = released("0.1.0");
  delete current.components.schemas.ListingCard.properties.suburb;
  const changes = breakingChanges(released("0.1.0"), current);
  expect(changes).toContain("GET /api/properties 200.items[].suburb is gone");
  expect(changes.length).toBeGreaterThan(3);
});

const text = { type: "string" };
const number = { type: "number" };
const object = (properties, required: string[] = []) => ({ type: "object", properties, required });
const list = (items) => ({ type: "array", items });
const orNull = (schema) => ({ anyOf: [schema, { type: "null" }] });
const oneOf = (...values) => ({ type: "string", enum: values });
const json = (schema) => ({ content: { "application/json": { schema } } });
const api = (operation) => ({
  paths: { "/x": { post: { responses: { 200: {} }, ...operation } } },
});
const changes = (was, now) =>
  breakingChanges(api(was), api(now)).map((change) => change.replace("POST /x ", ""));

describe("a route", () => {
  const query = (more = {}) => ({
    parameters: [{ name: "q", in: "query", schema: text, ...more }],
  });

  test("cannot go, or change its method", () => {
    expect(breakingChanges(api({}), { paths: {} })).toEqual(["POST /x is gone"]);
    const put = { paths: { "/x": { put: { responses: { 200: {} } } } } };
    expect(breakingChanges(api({}), put)).toEqual(["POST /x is gone"]);
  });

  test.each([
    ["200 is gone", {}, { responses: { 201: {} } }],
    ["200 application/json is gone", { responses: { 200: json(text) } }, {}],
    ["now needs a sign-in", { security: [] }, { security: [{ idToken: [] }] }],
    ["query q is gone", query(), {}],
    ["query q is gone", query(), query({ in: "header" })],
    ["query q is now required", query(), query({ required: true })],
    ["query q is now required", {}, query({ required: true })],
    ["query q is written another way", query(), query({ explode: false })],
    ["query q has a tighter maxLength", query(), query({ schema: { ...text, maxLength: 9 } })],
    ["body is now required", {}, { requestBody: { required: true, ...json(text) } }],
    ["body application/json is gone", { requestBody: json(text) }, {}],
  ])("breaks when %s", (change, was, now) => {
    expect(changes(was, now)).toEqual([change]);
  });

  test("may gain an optional parameter", () => {
    expect(changes({}, query())).toEqual([]);
  });
});

describe("an input", () => {
  const sent = (was, now) => changes({ requestBody: json(was) }, { requestBody: json(now) });
  const nested = (schema) => object({ a: orNull(list(schema)) });
  const pair = (second) => ({ type: "array", prefixItems: [number, second] });

  test.each([
    ["body.a[].b is gone", nested(object({ b: text })), nested(object({}))],
    ["body.a[].b is now required", nested(object({})), nested(object({ b: text }, ["b"]))],
    ["body.a is now required", object({ a: text }), object({ a: text }, ["a"])],
    ['body no longer accepts "b"', orNull(oneOf("a", "b")), orNull(oneOf("a"))],
    ["body no longer accepts any string", text, oneOf("a")],
    ["body no longer accepts any null", { type: ["string", "null"] }, text],
    ["body no longer accepts any number", number, { type: "integer" }],
    ["body[1] no longer accepts any number", pair(number), pair(text)],
    ["body has a tighter maximum", { ...number, maximum: 9 }, { ...number, maximum: 8 }],
    ["body has a tighter minimum", number, { ...number, minimum: 0 }],
    ["body has a tighter minLength", { ...text, minLength: 1 }, { ...text, minLength: 2 }],
    ["body has a tighter maxItems", list(text), { ...list(text), maxItems: 5 }],
    ["body has a tighter pattern", text, { ...text, pattern: "^a" }],
    [
      "body has a tighter additionalProperties",
      object({}),
      { ...object({}), additionalProperties: false },
    ],
    ["body has another default", { ...number, default: 1 }, { ...number, default: 2 }],
  ])("breaks when %s", (change, was, now) => {
    expect(sent(was, now)).toEqual([change]);
  });

  test.each([
    ["an optional field", object({}), object({ a: text })],
    ["a field that is no longer required", object({ a: text }, ["a"]), object({ a: text })],
    ["another value", oneOf("a"), { anyOf: [oneOf("b"), oneOf("a")] }],
    ["null", text, orNull(text)],
    ["a looser limit", { ...text, minLength: 2, maxLength: 5 }, { ...text, maxLength: 6 }],
  ])("may gain %s", (_, was, now) => {
    expect(sent(was, now)).toEqual([]);
  });
});

describe("an answer", () => {
  const answered = (was, now) =>
    changes({ responses: { 200: json(was) } }, { responses: { 200: json(now) } });
  const [first, second] = [object({ a: text }, ["a"]), object({ b: text }, ["b"])];
  const record = (values) => ({ type: "object", additionalProperties: values });

  test.each([
    ["200[].a is gone", orNull(list(first)), orNull(list(object({})))],
    ["200.a is gone", object({ a: text }), object({})],
    ["200.*.a is gone", record(first), record(object({}))],
    ["200.b is gone", { oneOf: [first, second] }, first],
    ["200.a is now optional", first, object({ a: text })],
    ["200.a can now be null", first, object({ a: orNull(text) }, ["a"])],
    ["200 can now be null", text, { type: ["string", "null"] }],
    ["200 can now be string", number, text],
    ["200 can now be anything", number, {}],
    ["200 is no longer an object", orNull(first), { type: "null" }],
    ["200 is no longer a date-time", { ...text, format: "date-time" }, text],
  ])("breaks when %s", (change, was, now) => {
    expect(answered(was, now)).toEqual([change]);
  });

  test.each([
    ["gain a field", first, object({ a: text, b: text }, ["a", "b"])],
    ["gain a value", oneOf("a"), oneOf("a", "b")],
    ["stop being null", orNull(first), first],
    ["reorder a union", { anyOf: [first, second] }, { anyOf: [second, first] }],
  ])("may %s", (_, was, now) => {
    expect(answered(was, now)).toEqual([]);
  });

  test("is not passed unread when its schema cannot be compared", () => {
    expect(() => answered(text, { allOf: [text] })).toThrow('cannot compare "allOf"');
    expect(() => answered(text, { $ref: "#/components/schemas/Lost" })).toThrow("leads nowhere");
  });
});
