import { Command } from "commander";
import {
  requireData,
  sayHowToGoOn,
  type TargetOptions,
  targetOption,
  withTarget,
} from "#bin/target.ts";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { formatCount, formatNumber } from "#domain/text/quantities.ts";
import { UserError } from "#local/user-error.ts";

const UNREADABLE_SHOWN = 20;

const items = (count: number): string => formatCount(count, "item");

async function migrate(options: TargetOptions & { dryRun?: boolean }): Promise<void> {
  const { dryRun = false } = options;
  requireData(options);
  const { upgraded, current, later, unreadable } = await withTarget(options, async () =>
    (await import("#bin/migrate.ts")).migrateTable({ dryRun }),
  ).catch(sayHowToGoOn);

  const total = [...upgraded.values()].reduce((sum, count) => sum + count, 0);
  const verb = dryRun ? "Would upgrade" : "Upgraded";
  console.log(`${verb} ${items(total)} to schema version ${SCHEMA_VERSION}.`);
  for (const [kind, count] of [...upgraded].sort())
    console.log(`  ${kind}: ${formatNumber(count)}`);
  console.log(`Already up to date: ${items(current)}.`);
  if (later > 0) console.log(`Written by a later release, and left alone: ${items(later)}.`);
  if (dryRun) console.log("Nothing was changed.");
  if (unreadable.length > 0) {
    const lines = unreadable.slice(0, UNREADABLE_SHOWN).join("\n  ");
    throw new UserError(
      `Could not be read, and left alone: ${items(unreadable.length)}.\n  ${lines}`,
    );
  }
}

export const migrateCommand = new Command("migrate")
  .description("rewrite the table's items in this release's format")
  .option("--dry-run", "read and check every item, and change nothing")
  .addOption(targetOption())
  .addHelpText(
    "after",
    `
Run it after deploying a new release. The site can stay up. If it stops, run it again.

Examples:
  verandah migrate --env prod --dry-run
  verandah migrate`,
  )
  .action(migrate);
