import { expect, test } from "vitest";
import { stack } from "#test/support/api.ts";

const visitor = stack.visitor();

test("any page of the app is the shell, which is always revalidated", async () => {
  const { status, text, headers } = await visitor.get("/dashboard/enquiries");
  expect([status, headers.get("cache-control")]).toEqual([200, "no-cache"]);
  expect(text).toBe((await visitor.get("/")).text);
  expect((await visitor.get("/", { "if-none-match": headers.get("etag") })).status).toBe(304);
});

test("assets are compressed and cached for good, and a missing one is not the shell", async () => {
  const [script] = /\/assets\/[\w.-]+\.js/.exec((await visitor.get("/")).text);
  const { headers } = await visitor.get(script, { "accept-encoding": "gzip, br" });
  expect(headers.get("content-encoding")).toBe("br");
  expect(headers.get("cache-control")).toContain("immutable");
  expect((await visitor.get("/assets/gone.js")).status).toBe(404);
  expect((await visitor.get("/..%2F..%2Fpackage.json")).status).toBe(404);
});
