import { setTimeout as sleep } from "node:timers/promises";
import { withProgress } from "#bin/progress.ts";
import { scanTable } from "#bin/scan.ts";
import { REFERENCE_FRESH_SECONDS } from "#domain/deployment/reference-data.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { placeAgain } from "#domain/listings/placement.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { gazetteerWithLinz, type LinzPlace } from "#domain/places/linz.ts";
import { formatCount } from "#domain/text/quantities.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { listingFromItem, listingRecords, updateListing } from "#lambdas/listings/store.ts";
import { storedPlaces } from "#lambdas/places/store.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import { rebuildCatalogue } from "#lambdas/search/rebuild.ts";
import { type ImportOptions, refusal, refuseUnreadable } from "./data-set.ts";

/** LINZ retires few places, so a file that is shorter by more than this share is part of the list. */
const MOST_RETIRED = 0.05;

async function requireWholeList(places: LinzPlace[], { replace }: ImportOptions): Promise<void> {
  if (replace) return;
  const stored = (await storedPlaces.read().catch(refuseUnreadable))?.entries.length ?? 0;
  if (places.length >= stored * (1 - MOST_RETIRED)) return;
  throw refusal(
    `The file has ${formatCount(places.length, "place")} and the site has ${formatCount(stored, "place")}, so it seems to be cut off or only part of the list. To keep only the file's places, add --replace.`,
  );
}

async function* storedListings(): AsyncGenerator<Listing> {
  for await (const item of scanTable()) {
    const listing = item.kind === listingRecords.kind && listingFromItem(item);
    if (listing) yield listing;
  }
}

/** The ids of the listings that these places would change. */
async function* misplacedIds(gazetteer: Gazetteer): AsyncGenerator<string> {
  for await (const listing of withProgress("Checking listings", storedListings())) {
    if (placeAgain(listing, gazetteer) !== listing) yield listing.id;
  }
}

export async function previewPlaces(places: LinzPlace[], options: ImportOptions): Promise<void> {
  await requireWholeList(places, options);
  let count = 0;
  for await (const _ of misplacedIds(gazetteerWithLinz(places))) count++;
  console.log(`An import would update the place of ${formatCount(count, "listing")}.`);
}

/** Each listing is one conditional write, so the site can stay up, and a run can stop anywhere. */
export async function storePlaces(places: LinzPlace[], options: ImportOptions): Promise<void> {
  await requireWholeList(places, options);
  const gazetteer = gazetteerWithLinz(places);
  await storedPlaces.write(places);
  console.log(`Stored ${formatCount(places.length, "place")}.`);

  // Until every function has the new places, one could still write a listing by the old ones.
  console.error("Waiting for the site to take them up");
  await sleep((REFERENCE_FRESH_SECONDS + 1) * SECOND_MS);
  let count = 0;
  await writeEach(misplacedIds(gazetteer), async (id) => {
    await updateListing(id, (current) => placeAgain(current, gazetteer));
    count++;
  });
  // Search reads only so many changes for itself, and these may be most of the market.
  if (count > 0) await rebuildCatalogue();
  console.log(`Updated the place of ${formatCount(count, "listing")}.`);
}
