import { prettifyError, ZodError } from "zod";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { kindOf } from "#lambdas/item-kinds/kinds.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";
import { isOutdated, versionOf } from "#lambdas/platform/table/versions.ts";
import { withProgress } from "./progress.ts";
import { scanTable } from "./scan.ts";

export type MigrationReport = {
  /** By kind. In a dry run, those that would be upgraded. */
  upgraded: Map<string, number>;
  current: number;
  /** Written by a later release, and left as they are. */
  later: number;
  /** The key of each item that could not be read, with the reason. They are left as they are. */
  unreadable: string[];
};

/** Why this release cannot upgrade the item, if it cannot. */
function obstacle(item: Item): string | null {
  try {
    return kindOf(item)?.upgraded(item) ? null : `the kind "${item.kind}" is not known`;
  } catch (error) {
    return error instanceof ZodError ? prettifyError(error).replace(/\s+/g, " ") : String(error);
  }
}

/** Each item is one conditional write, so the site can stay up, and a run can stop anywhere. */
export async function migrateTable({ dryRun }: { dryRun: boolean }): Promise<MigrationReport> {
  const report: MigrationReport = { upgraded: new Map(), current: 0, later: 0, unreadable: [] };

  async function migrate(item: Item): Promise<void> {
    if (versionOf(item) > SCHEMA_VERSION) return void report.later++;
    if (!isOutdated(item)) return void report.current++;
    const reason = obstacle(item);
    if (reason) return void report.unreadable.push(`${item.pk} ${item.sk}: ${reason}`);
    if (!dryRun && !(await kindOf(item)?.migrate(item))) return void report.current++;
    const kind = String(item.kind);
    report.upgraded.set(kind, (report.upgraded.get(kind) ?? 0) + 1);
  }

  await writeEach(
    withProgress(dryRun ? "Checking items" : "Migrating items", scanTable()),
    migrate,
  );
  return report;
}
