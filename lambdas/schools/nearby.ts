import type { Listing, NearbySchool } from "#domain/listings/listing.ts";
import { nearestSchools } from "#domain/places/schools.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import { type Directory, loadDirectory, NO_DIRECTORY } from "./store.ts";

const FRESH_FOR_MS = 5 * SECOND_MS;
const TIMEOUT_MS = 2 * SECOND_MS;

let directory = Promise.resolve(NO_DIRECTORY);
let checkedAt = -Infinity;

/** A listing's page matters more than its schools, so a failure keeps what was last read. */
async function refreshed(known: Directory): Promise<Directory> {
  try {
    return await loadDirectory(known, AbortSignal.timeout(TIMEOUT_MS));
  } catch (error) {
    logger.warn("The schools directory could not be read", loggable(error));
    return known;
  }
}

function currentDirectory(): Promise<Directory> {
  if (Date.now() - checkedAt >= FRESH_FOR_MS) {
    checkedAt = Date.now();
    directory = directory.then(refreshed);
  }
  return directory;
}

/** Worked out on each read, so that an import reaches every listing without rewriting any. */
export async function nearbySchools(listing: Listing): Promise<NearbySchool[]> {
  const { lat, lng, is_demo, nearby_schools } = listing;
  if (lat === null || lng === null) return [];
  return nearestSchools(
    { lat, lng },
    is_demo ? nearby_schools : (await currentDirectory()).schools,
  );
}
