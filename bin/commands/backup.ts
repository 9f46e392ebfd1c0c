import { Command } from "commander";
import { BackupFolder } from "#bin/backup/folder.ts";
import type { Manifest } from "#bin/backup/format.ts";

import {
  requireData,
  sayHowToGoOn,
  type TargetOptions,
  targetOption,
  withTarget,
} from "#bin/target.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { forgetDemo } from "#local/demo.ts";
import { readSettings } from "#local/settings.ts";

function contents({ parts }: Manifest): string {
  return Object.entries(parts)
    .map(([name, { count }]) => `${name}: ${formatNumber(count)}`)
    .join(", ");
}

async function backUp(path: string, options: TargetOptions): Promise<void> {
  requireData(options);
  const manifest = await withTarget(options, async () =>
    (await import("#bin/backup/back-up.ts")).backUp(new BackupFolder(path)),
  ).catch(sayHowToGoOn);
  console.log(`Backed up to ${path} (${contents(manifest)}). It holds personal data.`);
}

async function restore(path: string, options: TargetOptions & { check?: boolean }): Promise<void> {
  const folder = new BackupFolder(path);
  const manifest = await folder.verify();
  console.log(`The backup of ${manifest.created_at} is whole (${contents(manifest)}).`);
  if (options.check) return;
  const dataDir = options.env ? null : readSettings(process.env).DATA_DIR;
  const isNew = await withTarget(options, async () =>
    (await import("#bin/backup/restore.ts")).restore(folder, manifest),
  ).catch(sayHowToGoOn);
  if (dataDir) forgetDemo(dataDir);
  console.log(
    isNew
      ? 'Restored. Members have not been told: each must use "Forgot password" to sign in, and any who had two-step sign-in must turn it on again.'
      : "It has already been restored here. Nothing was changed.",
  );
}

export const backupCommand = new Command("backup")
  .description("save the table, accounts, photos, documents and reference data to a folder")
  .argument("<folder>", "a new folder, or that of an unfinished backup")
  .addOption(targetOption())
  .addHelpText(
    "after",
    `
The site can stay up. Passwords, second factors, switches and Stripe keys are not saved.

Example:
  verandah backup backups/monday --env prod`,
  )
  .action(backUp);

export const restoreCommand = new Command("restore")
  .description("load a backup into an empty environment")
  .argument("<folder>", "made by the backup command")
  .option("--check", "only check the backup against its checksums")
  .addOption(targetOption())
  .addHelpText(
    "after",
    `
The target may hold nothing but the demo member and listings, which are replaced.
Members get new ids, and must reset their passwords. If it stops, run it again.

Examples:
  verandah restore backups/monday --env prod
  DATA_DIR=.data-copy verandah restore backups/monday`,
  )
  .action(restore);
