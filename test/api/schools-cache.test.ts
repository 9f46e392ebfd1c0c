import { afterEach, expect, it, vi } from "vitest";
import { ownStack, useEnvironmentOf } from "#test/support/api.ts";

const HOME = { lat: -41, lng: 175, is_demo: false, nearby_schools: [] };
const school = (name) => ({ id: "1", name, type: "Composite", lat: -41, lng: 175 });

afterEach(() => vi.useRealTimers());

it("reads the directory again every five seconds, and keeps the last while S3 is down", async () => {
  const stack = await ownStack();
  useEnvironmentOf(stack);
  const { nearbySchools } = await import("#lambdas/schools/nearby.ts");
  const { storedSchools } = await import("#lambdas/schools/store.ts");
  vi.useFakeTimers({ toFake: ["Date"] });
  const namesAfter = async (ms) => {
    vi.setSystemTime(Date.now() + ms);
    return (await nearbySchools(HOME)).map(({ name }) => name);
  };

  await storedSchools.write([school("Old")]);
  expect(await namesAfter(0)).toEqual(["Old"]);
  await storedSchools.write([school("New")]);
  expect(await namesAfter(4999)).toEqual(["Old"]);
  await stack.faults({ s3Down: true });
  expect(await namesAfter(1)).toEqual(["Old"]);
  await stack.faults();
  expect(await namesAfter(5000)).toEqual(["New"]);

  const known = await storedSchools.read();
  expect(await storedSchools.read(known)).toBe(known);
});
