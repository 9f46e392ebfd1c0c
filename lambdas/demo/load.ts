import type { Agency } from "#domain/listings/listing.ts";
import { placeAgain } from "#domain/listings/placement.ts";
import { isTakenDown } from "#domain/listings/views.ts";
import { countTogether } from "#lambdas/counts/changes.ts";
import { writeListing } from "#lambdas/listings/store.ts";
import { inventedSales, toRow } from "#lambdas/market/store.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import { inventSales } from "./invented-sales.ts";
import { demoListings } from "./listings.ts";

/** Writes the demo's sales, and its listings under their fixed ids. Returns how many listings. */
export async function loadDemoListings(
  ownerId: string,
  agency: Agency | null = null,
): Promise<number> {
  const gazetteer = await currentGazetteer();
  const listings = demoListings(ownerId).map((listing) => placeAgain(listing, gazetteer));
  await inventedSales.write(inventSales().map(toRow));
  await countTogether(() =>
    writeEach(listings, (listing) =>
      writeListing(listing.id, (current) => ({
        ...listing,
        agency,
        // A form left open goes stale, and an administrator's takedown stands.
        version: (current?.version ?? 0) + 1,
        moderation: current && isTakenDown(current) ? current.moderation : null,
      })),
    ),
  );
  return listings.length;
}
