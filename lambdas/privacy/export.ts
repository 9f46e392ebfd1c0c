import type { KindName } from "#domain/deployment/table.ts";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import { photoPath } from "#domain/photos/media.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { orders, toOrder } from "#lambdas/billing/store.ts";
import { ITEM_KINDS } from "#lambdas/item-kinds/kinds.ts";
import { withViewCounts } from "#lambdas/listings/stats.ts";
import { listingFromItem } from "#lambdas/listings/store.ts";
import { downloadUrl } from "#lambdas/packs/files.ts";
import { packs } from "#lambdas/packs/store.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { pacedBatches } from "#lambdas/platform/jobs/pace.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { contentOf } from "#lambdas/platform/table/attributes.ts";
import { type Item, type Query, queryItems } from "#lambdas/platform/table/dynamo.ts";
import type { ItemKind } from "#lambdas/platform/table/kind.ts";
import { exportedAsBuyer } from "#lambdas/sale/buying.ts";
import { reportFiles } from "#lambdas/screening/report-files.ts";
import { uploads } from "#lambdas/uploads/store.ts";
import { storeExport } from "./export-file.ts";
import { jsonPieces } from "./json-stream.ts";

/** A link's token acts for the member without a sign-in, and a download may be passed around. */
function exported(item: Item): Item {
  const { link_token, owed_mail, ...content } = contentOf(item);
  return content;
}

async function exportedPack(item: Item): Promise<object> {
  const { property, documents, disclosures } = packs.fromItem(item);
  const linked = documents.map(async (document) => ({
    ...document,
    url: await downloadUrl(document, LIMITS.exportLinkMinutes * 60),
  }));
  return { property, documents: await Promise.all(linked), disclosures };
}

/** A list in the download. `entriesOf` is given the kind's items a few at a time. */
type Section = {
  name: string;
  entriesOf: (items: Item[], site: string) => object[] | Promise<object[]>;
};

/**
 * The kinds of which a member can have any number. Of the others a member has few, and all but the
 * profile go under `records`.
 */
const SECTIONS: Partial<Record<KindName, Section>> = {
  listing: {
    name: "listings",
    entriesOf: (items) => withViewCounts(items.flatMap((item) => listingFromItem(item) ?? [])),
  },
  enquiry: { name: "enquiries", entriesOf: (items) => items.map(exported) },
  conversation: { name: "conversations_as_seller", entriesOf: (items) => items.map(exported) },
  // A buyer's report is theirs, and the seller is never shown it.
  conversation_report: {
    name: "conversation_reports",
    entriesOf: (items) => items.filter(({ reported_by }) => reported_by === "seller").map(exported),
  },
  diary: { name: "viewings", entriesOf: (items) => items.map(exported) },
  checklist: { name: "checklists", entriesOf: (items) => items.map(exported) },
  pack: { name: "packs", entriesOf: (items) => Promise.all(items.map(exportedPack)) },
  order: {
    name: "orders",
    entriesOf: (items) => items.map((item) => toOrder(orders.fromItem(item))),
  },
  upload: {
    name: "photos",
    entriesOf: (items, site) =>
      items
        .map((item) => uploads.fromItem(item))
        .filter(({ state }) => state === "ready")
        .map(({ id, created_at }) => ({ url: site + photoPath(id), created_at })),
  },
  // The code is only for whoever receives the letter.
  letter: {
    name: "letters",
    entriesOf: (items) => items.map(exported).map(({ code, ...letter }) => letter),
  },
  decision: {
    name: "decisions",
    entriesOf: (items) => items.map(exported).map(({ admin_id, ...decision }) => decision),
  },
  home_mark: { name: "homes", entriesOf: (items) => items.map(exported) },
  fingerprint: { name: "photo_fingerprints", entriesOf: (items) => items.map(exported) },
  // A report's own words could give away who made it.
  reports: {
    name: "reports",
    entriesOf: (items) =>
      items
        .map((item) => reportFiles.fromItem(item))
        .flatMap(({ property, reports }) =>
          reports.map(({ reason, created_at }) => ({
            property_id: property.id,
            reason,
            created_at,
          })),
        ),
  },
};

const AT_ONCE = { batchSize: 25 };

async function* upgradedItems(definition: ItemKind, query: Query): AsyncGenerator<Item> {
  for await (const item of queryItems(query)) yield definition.upgraded(item);
}

async function* entries(
  section: Section,
  items: AsyncIterable<Item>,
  site: string,
): AsyncGenerator<object> {
  for await (const batch of pacedBatches(items, AT_ONCE))
    yield* await section.entriesOf(batch, site);
}

export const exportData: Handler<"GET /api/me/export"> = async ({ member: { id, email } }) => {
  await spendAllowance(ALLOWANCES.exports, id);
  const site = await siteUrl();
  const lists: Record<string, AsyncIterable<object>> = {};
  const held: Partial<Record<KindName, Item[]>> = {};
  for (const definition of Object.values(ITEM_KINDS)) {
    const { kind, owner } = definition;
    if (owner.type !== "member") continue;
    const items = upgradedItems(definition, owner.itemsOf(id));
    const section = SECTIONS[kind];
    if (section) lists[section.name] = entries(section, items, site);
    else for await (const item of items) held[kind] = [...(held[kind] ?? []), exported(item)];
  }
  lists.conversations_as_buyer = exportedAsBuyer(email);
  const { profile: [profile] = [], ...records } = held;
  const content = { exported_at: new Date().toISOString(), site, profile, ...lists, records };
  return { url: await storeExport(id, jsonPieces(content)) };
};
