import { TABLE } from "#domain/deployment/table.ts";
import { LIMITS } from "#domain/limits.ts";
import { listingSchema } from "#domain/listings/listing.ts";
import type { ImportedRow } from "#domain/routes/imports.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { listingFromItem, ownedFields, ownedListingsQuery } from "#lambdas/listings/store.ts";
import { csvDownload, toCsv } from "#lambdas/platform/files/csv.ts";
import { encodeCursor } from "#lambdas/platform/http/cursor.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { queryItems } from "#lambdas/platform/table/dynamo.ts";
import { afterCursor } from "#lambdas/platform/table/owner-index.ts";
import { EXPORT_HEADER, exportRow } from "./export-row.ts";
import { matchRecords } from "./match.ts";
import { readImportFile } from "./read-file.ts";
import { isRejection } from "./record.ts";
import { runImport } from "./run.ts";

const ownedSchema = listingSchema.pick({
  id: true,
  external_id: true,
  address_line1: true,
  suburb: true,
  city: true,
});

export const importListings: Handler<"POST /api/me/imports"> = async ({
  member,
  body,
  query,
  timeLeftMs,
}) => {
  const { records, ...file } = await readImportFile(body);
  const owned = await ownedFields(member.id, ownedSchema);
  // The whole file is matched every time, so that a repeated home is caught across calls too.
  const remaining = matchRecords(member.id, records, owned).filter(
    ({ row }) => row >= (query.fromRow ?? 0),
  );
  const outcomes = await runImport(remaining.slice(0, query.maxRows || undefined), {
    member,
    dryRun: query.dryRun,
    timeLeftMs,
  });
  const rows = outcomes.flatMap((outcome) => (isRejection(outcome) ? [] : outcome));
  const count = (action: ImportedRow["action"]): number =>
    rows.filter((row) => row.action === action).length;
  return {
    ...file,
    total_rows: records.length,
    created: count("created"),
    updated: count("updated"),
    unchanged: count("unchanged"),
    rows,
    rejected: outcomes.filter(isRejection),
    next_row: remaining[outcomes.length]?.row ?? null,
  };
};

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
