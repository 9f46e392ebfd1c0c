import { GetCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { ok, ownStack, useEnvironmentOf } from "#test/support/api.ts";

// A stack of its own, because the job visits every member.
const stack = await ownStack();
useEnvironmentOf(stack);
const { watchlistKey } = await import("#lambdas/alerts/store.ts");
const { dynamo, TableName } = await import("#lambdas/platform/table/dynamo.ts");

const FINDING_NOTHING = {
  "Gone district": { district: ["Atlantis"] },
  "Gone type": { propertyType: ["castle"] },
  "Gone tier": { tier: "diamond" },
  "Later filter": { placeId: [{ id: 7 }], beds: 1 },
};
const STILL_FINDING = {
  "One district left": { district: ["Atlantis", "North Shore"] },
  "Gone exclusion": { excludeTenure: ["feudal"] },
  "Past the limits": {
    maxPrice: 2 * LIMITS.price,
    suburb: Array.from({ length: LIMITS.searchPlaces + 1 }, () => "Takapuna"),
  },
};
const OUTDATED = { ...FINDING_NOTHING, ...STILL_FINDING };

const byName = (searches) =>
  Object.fromEntries(searches.map(({ name, filters }) => [name, filters]));

test("searches that today's rules would refuse are kept, listed, never widened, and deleted", async () => {
  const [buyer, seller] = await Promise.all([stack.member(), stack.member()]);
  const save = async (name, filters) => ok(await buyer.post("/api/me/searches", { name, filters }));
  const list = async () => ok(await buyer.get("/api/me/searches")).items;
  const stored = async () =>
    (await dynamo.send(new GetCommand({ TableName, Key: watchlistKey(buyer.id) }))).Item;
  for (const name of Object.keys(OUTDATED)) await save(name, { beds: 1 });
  const item = await stored();
  for (const search of item.searches) search.filters = OUTDATED[search.name];
  await dynamo.send(new PutCommand({ TableName, Item: item }));

  await save("Current", { beds: 2 });
  await seller.createListing({ suburb: "Takapuna", city: "Auckland", beds: 3, price: 900_000 });
  await stack.runJob("alerts");

  const mails = (await stack.mail(buyer.email)).filter(({ subject }) => /new home/.test(subject));
  expect(mails).toHaveLength(1);
  const linked = [...mails[0].text.matchAll(/See all for “(.+?)”/g)].map(([, name]) => name);
  expect(linked.sort()).toEqual(["Current", ...Object.keys(STILL_FINDING)].sort());
  expect(mails[0].text).toContain("/?district=North+Shore&sort=newest");

  const all = { ...OUTDATED, Current: { beds: 2 } };
  expect(byName((await stored()).searches)).toEqual(all);
  expect(byName(await list())).toEqual(all);
  for (const { id } of await list()) ok(await buyer.delete(`/api/me/searches/${id}`));
  expect(await list()).toEqual([]);
});
