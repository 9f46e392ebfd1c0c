import { expect, it, vi } from "vitest";
import { ok, ownStack, useEnvironmentOf } from "#test/support/api.ts";

const stack = await ownStack();

const owned = async (member) => ok(await member.get("/api/me/summary")).listings;

it("keeps exactly 265 demo listings, owned by whoever loaded them last", async () => {
  const [first, second] = await Promise.all([stack.member(), stack.member()]);
  const real = await first.createListing();
  expect(ok(await first.post("/api/me/demo-data"))).toEqual({ total: 265 });
  const [deleted, edited] = ok(await stack.visitor().get("/api/properties")).items;
  ok(await first.delete(`/api/me/properties/${deleted.id}`));

  expect(ok(await first.get("/api/me/demo-data"))).toEqual({ owned_by_others: 0 });
  expect(ok(await second.get("/api/me/demo-data"))).toEqual({ owned_by_others: 264 });
  expect(ok(await second.post("/api/me/demo-data"))).toEqual({ total: 265 });
  expect([await owned(first), await owned(second)]).toEqual([1, 265]);
  await expect.poll(async () => ok(await stack.visitor().get("/api/properties")).total).toBe(266);
  const page = ok(await stack.visitor().get(`/api/properties/${deleted.id}`));
  expect(page).toMatchObject({ is_demo: true, tier: "gold", seller: { id: second.id } });
  expect(page.nearby_schools).toHaveLength(3);

  const path = `/api/me/properties/${edited.id}`;
  const { version, images } = ok(await second.get(path));
  ok(await second.put(path, { version, images: [], title: "Renamed" }));
  const own = await second.createListing({ images: ["https://example.test/mine.jpg"] });

  expect(ok(await first.post("/api/me/demo-images"))).toEqual({ total: 0, updated: 0 });
  expect(ok(await second.post("/api/me/demo-images?limit=0"))).toEqual({ total: 265, updated: 0 });
  expect(ok(await second.get(path)).images).toEqual([]);
  expect(ok(await second.post("/api/me/demo-images?limit=20")).updated).toBe(20);
  expect(ok(await second.post("/api/me/demo-images?from=260&limit=20")).updated).toBe(265);
  expect(ok(await second.get(path))).toMatchObject({ images, title: "Renamed" });
  expect(ok(await second.get(`/api/me/properties/${own.id}`))).toEqual(own);
  expect(ok(await first.get(`/api/me/properties/${real.id}`))).toEqual(real);
  expect((await second.post("/api/me/demo-images?from=-1")).status).toBe(400);
});

it("gives the two tools to administrators alone in production", async () => {
  useEnvironmentOf(stack);
  vi.stubEnv("STAGE", "prod");
  const { loadDemoData, updateDemoImages } = await import("#lambdas/demo/handlers.ts");
  const request = (isAdmin) => ({ member: { id: "someone", isAdmin }, query: { from: 0 } });

  await expect(loadDemoData(request(false))).rejects.toMatchObject({ status: 403 });
  await expect(updateDemoImages(request(false))).rejects.toMatchObject({ status: 403 });
  expect(await updateDemoImages(request(true))).toEqual({ total: 0, updated: 0 });
});
