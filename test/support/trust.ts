import sharp from "sharp";
import { seededRandom } from "#test/bench/random.ts";
import { ok } from "./http.ts";
import { uniqueWord } from "./samples.ts";

export const ASKS_FOR_MONEY = "I am overseas. Pay a $5,000 deposit by bank transfer to secure it.";

/** An address that no other test has. */
export const newHome = () => ({ address_line1: `2/14 ${uniqueWord()} Road` });

/** A picture of coloured blocks, the same for the same seed. */
export function blockPhoto(seed, width = 1200) {
  const random = seededRandom(seed);
  const blocks = Buffer.from(Array.from({ length: 12 * 8 * 3 }, () => random.whole(0, 255)));
  return sharp(blocks, { raw: { width: 12, height: 8, channels: 3 } })
    .resize(width, undefined, { kernel: "nearest" })
    .jpeg()
    .toBuffer();
}

/** An administrator of the stack, with the steps that the trust tests share. */
export async function moderator(stack) {
  const admin = await stack.admin();
  async function queue() {
    const items = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = ok(await admin.get(`/api/admin/queue?limit=100&cursor=${cursor}`));
      items.push(...page.items);
      cursor = page.next_cursor;
    }
    return items;
  }
  const about = ({ id }, what) => `/api/admin/properties/${id}/${what}`;
  return {
    ...admin,
    queue,
    reasons: async ({ id }) => (await queue()).find((it) => it.property_id === id)?.reasons ?? [],
    clear: async (listing, body = {}) => ok(await admin.post(about(listing, "clearances"), body)),
    takeDown: async (listing) =>
      ok(await admin.put(about(listing, "take-down"), { reason: "Scam" })),
    restore: async (listing) => ok(await admin.delete(about(listing, "take-down"))),
    codeFor: async ({ id }) =>
      ok(await admin.get("/api/admin/letters?limit=100")).items.find((it) => it.property_id === id)
        ?.code,
    isPublic: async ({ id }) => (await stack.visitor().get(`/api/properties/${id}`)).status === 200,
    subjectsTo: async ({ email }) => (await stack.mail(email)).map(({ subject }) => subject),
  };
}

export async function edit(seller, { id }, changes) {
  const path = `/api/me/properties/${id}`;
  return ok(await seller.put(path, { version: ok(await seller.get(path)).version, ...changes }));
}

export async function importRows(seller, rows) {
  const lines = rows.map((row) => `${row},Ponsonby,Auckland`);
  const csv = ["reference,address,suburb,city", ...lines].join("\n");
  return ok(await seller.post("/api/me/imports", csv)).rows;
}
