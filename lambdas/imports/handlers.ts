import { TABLE } from "#domain/deployment/table.ts";
import { LIMITS } from "#domain/limits.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { listingFromItem, ownedListingsQuery } from "#lambdas/listings/store.ts";
import { csvDownload, toCsv } from "#lambdas/platform/files/csv.ts";
import { encodeCursor } from "#lambdas/platform/http/cursor.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { queryItems } from "#lambdas/platform/table/dynamo.ts";
import { afterCursor } from "#lambdas/platform/table/owner-index.ts";
import { EXPORT_HEADER, exportRow } from "./export-row.ts";
import { importFile } from "./import-file.ts";

export const importListings: Handler<"POST /api/me/imports"> = ({
  member,
  body,
  query,
  timeLeftMs,
}) => importFile(body, { ...query, member, timeLeftMs });

export const exportListings: Handler<"GET /api/me/listings-export"> = async ({ member, query }) => {
  const site = await siteUrl();
  const sortKey = afterCursor(query.cursor);
  const rows = [];
  let bytes = Buffer.byteLength(toCsv([EXPORT_HEADER]));
  let position: unknown;
  let next = {};
  for await (const item of queryItems({ ...ownedListingsQuery(member.id), sortKey })) {
    const listing = listingFromItem(item);
    if (!listing) continue;
    const row = exportRow(listing, site);
    bytes += Buffer.byteLength(toCsv([row]));
    if (rows.length === LIMITS.importListings || bytes > LIMITS.importBytes) {
      next = { "x-next-cursor": encodeCursor(position) };
      break;
    }
    rows.push(row);
    position = item[TABLE.indexes.byOwner.sortKey];
  }
  const { body, headers } = csvDownload(`listings-${nzDay(new Date())}.csv`, [
    EXPORT_HEADER,
    ...rows,
  ]);
  return { body, headers: { ...headers, ...next } };
};
