import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { type TargetOptions, targetOption, withTarget } from "#bin/target.ts";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { reasonToRefuse, schoolsToKeep } from "#lambdas/schools/merge.ts";
import type { DirectoryFile } from "#lambdas/schools/read-directory.ts";
import { UserError } from "#local/user-error.ts";

type Options = TargetOptions & { replace?: boolean; dryRun?: boolean };

const SKIPPED_ROWS_SHOWN = 100;
/** A spreadsheet writes one of these for a letter with a macron, if its encoding has none. */
const LOST_LETTER = /[?\uFFFD]/;

function refusal(reason: string): UserError {
  return new UserError(`${reason} Nothing was changed.`);
}

function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

async function readFile(path: string): Promise<DirectoryFile> {
  const { readDirectory } = await import("#lambdas/schools/read-directory.ts");
  // One byte past the limit is enough to know.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.schoolsFileBytes })).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw refusal(`${path} cannot be read (${code}).`);
    },
  );
  if (bytes.length > LIMITS.schoolsFileBytes) {
    throw refusal(`The file is over the limit of ${formatBytes(LIMITS.schoolsFileBytes)}.`);
  }
  try {
    return readDirectory(bytes);
  } catch (error) {
    throw error instanceof Problem ? refusal(error.message) : error;
  }
}

function report({ schools, skipped }: DirectoryFile): void {
  console.log(
    `Read ${counted(schools.length, "school")} and skipped ${counted(skipped.length, "row")}.`,
  );
  for (const { row, name, reason } of skipped.slice(0, SKIPPED_ROWS_SHOWN)) {
    console.log(`  Row ${row}${name && `, ${name}`}: ${reason}`);
  }
  if (skipped.length > SKIPPED_ROWS_SHOWN) {
    console.log(`  and ${formatNumber(skipped.length - SKIPPED_ROWS_SHOWN)} more`);
  }
  const garbled = schools.find(({ name }) => LOST_LETTER.test(name));
  if (garbled) {
    console.warn(
      `Some names have lost their macrons, such as "${garbled.name}". Import the original download to mend them.`,
    );
  }
}

async function store(file: DirectoryFile, { replace }: Options): Promise<void> {
  const { loadDirectory, NO_DIRECTORY, saveDirectory } = await import("#lambdas/schools/store.ts");
  const stored = replace
    ? NO_DIRECTORY
    : await loadDirectory().catch((error: Error) => {
        throw refusal(
          `The stored directory cannot be read (${error.name}). If it is damaged, add --replace.`,
        );
      });
  const kept = schoolsToKeep(stored.schools, file);
  const schools = [...file.schools, ...kept];
  await saveDirectory(schools);

  const ids = new Set(schools.map(({ id }) => id));
  const removed = stored.schools.filter(({ id }) => !ids.has(id));
  if (removed.length > 0)
    console.log(
      `Removed ${counted(removed.length, "school")} that the file no longer lists as open.`,
    );
  if (kept.length > 0)
    console.log(
      `Kept ${counted(kept.length, "stored school")} that the file lacks. To drop them, add --replace.`,
    );
  console.log(`The directory now holds ${counted(schools.length, "school")}.`);
}

async function importSchools(path: string, options: Options): Promise<void> {
  const file = await readFile(path);
  report(file);
  const reason = reasonToRefuse(file);
  if (reason) throw refusal(reason);
  if (!options.dryRun) await withTarget(options, () => store(file, options));
}

export const schoolsCommand = new Command("schools").description("work with the schools directory");

schoolsCommand
  .command("import")
  .description("load the Ministry of Education's schools directory, and report the rows skipped")
  .argument("<file>", "the CSV file from Education Counts or data.govt.nz")
  .option("--dry-run", "read and report, but store nothing")
  .option("--replace", "keep only this file's schools, even where it is part of the directory")
  .addOption(targetOption())
  .action(importSchools);
