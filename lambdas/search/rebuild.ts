import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "#domain/time/duration.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { startJob } from "#lambdas/platform/jobs/invoke.ts";
import type { JobStep } from "#lambdas/platform/jobs/queue.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { type CatalogueFile, readCatalogueFile, writeCatalogueFile } from "./catalogue-files.ts";
import { unseenChanges } from "./changes.ts";
import { Catalogue } from "./engine/catalogue.ts";
import { encodeSnapshot } from "./engine/file.ts";
import { snapshotFromTable } from "./table-snapshot.ts";

/** Every cold start fetches the changes that the file lacks, so this many cause a rebuild. */
const MOST_CHANGES = 200;
const MOST_CHANGED_SHARE = 0.01;

async function isDue(file: CatalogueFile): Promise<boolean> {
  const age = Date.now() - file.builtAt;
  if (age > DAY_MS) return true;
  const share = Math.floor(file.segment.ids.length * MOST_CHANGED_SHARE) + 1;
  const enough = age > HOUR_MS ? 1 : Math.min(share, MOST_CHANGES);
  const unseen = await unseenChanges(new Catalogue(file.segment), file.builtAt, enough);
  return unseen.length === enough;
}

/** Builds and stores the file, whether or not that is due. Answers how many listings it holds. */
export async function rebuildCatalogue(): Promise<number> {
  const snapshot = await snapshotFromTable();
  if (snapshot) await writeCatalogueFile("current", encodeSnapshot(snapshot));
  return snapshot?.segment.ids.length ?? 0;
}

export const rebuildCatalogueIfDue: JobStep = async () => {
  const current = await readCatalogueFile("current");
  // Before the rebuild, so that the age goes on rising while rebuilds fail.
  if (current) recordMetric("CatalogueAgeSeconds", (Date.now() - current.builtAt) / SECOND_MS);
  if (current && !(await isDue(current))) return 0;
  // Only a file that has passed its checksum ever becomes the fallback.
  if (current) await writeCatalogueFile("previous", current.bytes);
  return rebuildCatalogue();
};

const ONCE = { limit: 1, per: "hour", of: "catalogue rebuilds" } as const;
let lastOccasion = "";

/**
 * Starts the job once a minute for each state of the file, however many functions ask. It never
 * throws, since the schedule will get there anyway.
 */
export async function requestRebuild(fileTag: string | null | undefined): Promise<void> {
  const occasion = `${fileTag}/${Math.floor(Date.now() / MINUTE_MS)}`;
  if (occasion === lastOccasion) return;
  lastOccasion = occasion;
  try {
    await spendAllowance(ONCE, occasion);
    await startJob("catalogue");
  } catch (error) {
    if (error instanceof Problem && error.status === 429) return;
    logger.warn("The catalogue job could not be started", loggable(error));
  }
}
