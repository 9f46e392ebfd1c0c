import { LIMITS } from "#domain/limits.ts";
import { listingSchema } from "#domain/listings/listing.ts";
import type { ColumnMatches, ImportedRow, ImportReport } from "#domain/routes/imports.ts";
import { ownedFields } from "#lambdas/listings/store.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { rememberedLayouts, rememberLayout } from "./layouts.ts";
import { matchRecords } from "./match.ts";
import { readImportFile } from "./read-file.ts";
import { isRejection } from "./record.ts";
import { type Run, runImport } from "./run.ts";

type Options = Pick<Run, "member" | "dryRun" | "confirm" | "timeLeftMs"> & {
  columns?: ColumnMatches;
  fromRow?: number;
  maxRows?: number;
  /** When the first part of this import began. */
  startedAt?: string;
};

const MOST_SCREENED_AT_ONCE = 200;

const identitySchema = listingSchema.pick({
  id: true,
  external_id: true,
  address_line1: true,
  suburb: true,
  city: true,
});

/** Imports as much of a file as there is time for. The report's `next_row` says where to go on. */
export async function importFile(bytes: Buffer, options: Options): Promise<ImportReport> {
  const { member, dryRun, columns, fromRow = 0, maxRows } = options;
  const { startedAt = new Date().toISOString() } = options;
  const remembered = await rememberedLayouts(member.id);
  const { records, layout, ...file } = readImportFile(bytes, { given: columns, remembered });
  if (layout && columns && !dryRun) await rememberLayout(member.id, layout);

  const owned = await ownedFields(member.id, identitySchema);
  // The whole file is matched every time, so that a repeated home is caught across parts too.
  const { claims, records: matched } = matchRecords(records, owned);
  const remaining = matched.filter(({ row }) => row >= fromRow);
  const outcomes = await runImport(remaining.slice(0, maxRows || undefined), {
    gazetteer: await currentGazetteer(),
    ...options,
    startedAt,
    claims,
    isBulk: records.length > MOST_SCREENED_AT_ONCE,
    room: LIMITS.listingsPerMember - owned.length,
  });

  const rows = outcomes.flatMap((outcome) => (isRejection(outcome) ? [] : outcome));
  const count = (action: ImportedRow["action"]): number =>
    rows.filter((row) => row.action === action).length;
  const next = remaining[outcomes.length];
  return {
    ...file,
    total_rows: records.length,
    created: count("created"),
    updated: count("updated"),
    unchanged: count("unchanged"),
    rows,
    rejected: outcomes.filter(isRejection),
    warnings: rows.flatMap(({ row, warnings }) => warnings.map((message) => ({ row, message }))),
    next_row: next?.row ?? null,
    started_at: next && startedAt,
  };
}
