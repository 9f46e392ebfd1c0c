import { accountBackupNames, readAccountBackup } from "#bin/backup/account-backups.ts";
import { type Finding, fail, pass, warn } from "#bin/findings.ts";
import type { Stage } from "#domain/deployment/environment.ts";
import { formatCount } from "#domain/text/quantities.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { isBeingRestored } from "#lambdas/restore/marker.ts";

/** A day, and the hour that daylight saving can add, and one for the job's retries. */
const MOST_BACKUP_AGE_MS = 26 * HOUR_MS;

/** A job that waits for a restore has still been invoked, so no alarm says that it did nothing. */
export async function checkRestore(): Promise<Finding> {
  return (await isBeingRestored())
    ? fail(
        "Held, because a restore has not finished",
        "If none is running, run the same restore again.",
      )
    : pass("Not held by a restore");
}

export async function checkAccountBackups(stage: Stage): Promise<Finding> {
  const runJob = `verandah jobs run accounts --env ${stage}`;
  let newest: string | undefined;
  for await (const name of accountBackupNames()) newest = name;
  if (!newest) return warn("There is none", runJob);
  const { created_at, accounts } = await readAccountBackup(newest);
  return created_at < isoAfter(-MOST_BACKUP_AGE_MS)
    ? warn(`The daily job has made none since ${created_at}`, runJob)
    : pass(`${formatCount(accounts.length, "account")} at ${created_at}`);
}
