import { LIMITS } from "#domain/limits.ts";
import { listingSchema } from "#domain/listings/listing.ts";
import { isPublicStatus } from "#domain/listings/views.ts";
import type { ColumnMatches, ImportedRow, ImportReport } from "#domain/routes/imports.ts";
import { activeColleagues, newSellerOf } from "#lambdas/accounts/agencies.ts";
import { countTogether } from "#lambdas/counts/changes.ts";
import { ownedFields } from "#lambdas/listings/store.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { rememberedLayouts, rememberLayout } from "./layouts.ts";
import { withListedAddresses } from "./listed-addresses.ts";
import { type Matches, matchRecords } from "./match.ts";
import { readImportFile } from "./read-file.ts";
import { isRejection } from "./record.ts";
import { type Outcome, type Run, runImport } from "./run.ts";

type Options = Pick<Run, "actor" | "dryRun" | "confirm" | "startedAt" | "reasonToSkip"> & {
  /** The member who imports or, for a feed, who made its key. */
  importerId: string;
  columns?: ColumnMatches;
};

/** A file that has been read, and matched with the listings that there are. */
export type OpenImport = {
  file: Pick<ImportReport, "format" | "columns" | "notes" | "total_rows">;
  records: Matches["records"];
  /** The outcomes of the first of these records: all of them, unless time runs short. */
  run: (records: Matches["records"], timeLeftMs: Run["timeLeftMs"]) => Promise<Outcome[]>;
};

export type Results = Pick<
  ImportReport,
  "created" | "updated" | "unchanged" | "rows" | "rejected" | "warnings"
>;

const MOST_SCREENED_AT_ONCE = 200;

const identitySchema = listingSchema.pick({
  id: true,
  user_id: true,
  status: true,
  external_id: true,
  address_line1: true,
  suburb: true,
  city: true,
});

export async function openImport(
  bytes: Buffer,
  { importerId, columns, ...options }: Options,
): Promise<OpenImport> {
  const remembered = await rememberedLayouts(importerId);
  const { records, layout, ...file } = readImportFile(bytes, { given: columns, remembered });
  if (layout && columns && !options.dryRun) await rememberLayout(importerId, layout);

  const { agency } = options.actor;
  const seller = newSellerOf(options.actor);
  const colleagues = agency ? await activeColleagues(agency.account) : [];
  const named = new Set(
    records.flatMap((it) => (isRejection(it) ? [] : (it.agents ?? []))).map(({ email }) => email),
  );
  const own = [importerId, seller.id];
  // An agent may still advertise a home in their own name, and the agency must not double it.
  const sellerIds = [
    ...new Set([...own, ...colleagues.filter(({ email }) => named.has(email)).map(({ id }) => id)]),
  ];
  const owned = (await Promise.all(sellerIds.map((id) => ownedFields(id, identitySchema))))
    .flat()
    .filter(({ user_id, status }) => own.includes(user_id) || isPublicStatus(status));
  // The whole file is matched every time, so that a repeated home is caught across parts too.
  const { claims, records: matched } = matchRecords(records, owned);
  const run = {
    ...options,
    seller,
    sellerIds,
    team: agency ? { colleagues, importerId } : undefined,
    gazetteer: await currentGazetteer(),
    claims,
    isBulk: records.length > MOST_SCREENED_AT_ONCE,
    room: LIMITS.listingsPerMember - owned.filter(({ user_id }) => user_id === seller.id).length,
  };
  return {
    file: { ...file, total_rows: records.length },
    records: matched,
    run: async (part, timeLeftMs) =>
      countTogether(
        async () => runImport(await withListedAddresses(part), { ...run, timeLeftMs }),
        { timeLeftMs },
      ),
  };
}

export function resultsOf(outcomes: Outcome[]): Results {
  const rows = outcomes.flatMap((outcome) => (isRejection(outcome) ? [] : outcome));
  const count = (action: ImportedRow["action"]): number =>
    rows.filter((row) => row.action === action).length;
  return {
    created: count("created"),
    updated: count("updated"),
    unchanged: count("unchanged"),
    rows,
    rejected: outcomes.filter(isRejection),
    warnings: rows.flatMap(({ row, warnings }) => warnings.map((message) => ({ row, message }))),
  };
}
