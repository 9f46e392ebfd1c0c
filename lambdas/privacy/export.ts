import type { KindName } from "#domain/deployment/table.ts";
import { ALLOWANCES } from "#domain/limits.ts";
import { photoPath } from "#domain/photos/media.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { orders, toOrder } from "#lambdas/billing/store.ts";
import { ITEM_KINDS } from "#lambdas/item-kinds/kinds.ts";
import { withViewCounts } from "#lambdas/listings/stats.ts";
import { listingFromItem } from "#lambdas/listings/store.ts";
import { reportFiles } from "#lambdas/moderation/store.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { contentOf } from "#lambdas/platform/table/attributes.ts";
import { type Item, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { uploads } from "#lambdas/uploads/store.ts";
import { storeExport } from "./export-file.ts";

/** A link's token acts for the member without a sign-in, and a download may be passed around. */
function exported(item: Item): Item {
  const { link_token, owed_mail, ...content } = contentOf(item);
  return content;
}

type Section = (items: Item[], site: string) => object | Promise<object>;

/** The kinds that have a section of their own. Any other kind of a member's goes under `records`. */
const SECTIONS: Partial<Record<KindName, Section>> = {
  profile: (items) => ({ profile: items.map(exported)[0] }),
  listing: async (items) => ({
    listings: await withViewCounts(items.flatMap((item) => listingFromItem(item) ?? [])),
  }),
  enquiry: (items) => ({ enquiries: items.map(exported) }),
  order: (items) => ({ orders: items.map((item) => toOrder(orders.fromItem(item))) }),
  upload: (items, site) => ({
    photos: items
      .map((item) => uploads.fromItem(item))
      .filter(({ state }) => state === "ready")
      .map(({ id, created_at }) => ({ url: site + photoPath(id), created_at })),
  }),
  // A report's own words could give away who made it.
  reports: (items) => ({
    reports: items
      .map((item) => reportFiles.fromItem(item))
      .flatMap(({ property, reports }) =>
        reports.map(({ reason, created_at }) => ({ property_id: property.id, reason, created_at })),
      ),
  }),
};

export const exportData: Handler<"GET /api/me/export"> = async ({ member: { id } }) => {
  await spendAllowance(ALLOWANCES.exports, id);
  const site = await siteUrl();
  const content = { exported_at: new Date().toISOString(), site };
  const records: Partial<Record<KindName, Item[]>> = {};
  for (const definition of Object.values(ITEM_KINDS)) {
    const { kind, owner } = definition;
    if (owner.type !== "member") continue;
    const items: Item[] = [];
    for await (const item of queryItems(owner.itemsOf(id))) items.push(definition.upgraded(item));
    const section = SECTIONS[kind];
    if (section) Object.assign(content, await section(items, site));
    else if (items.length > 0) records[kind] = items.map(exported);
  }
  return { url: await storeExport(id, { ...content, records }) };
};
