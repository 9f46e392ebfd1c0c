import type { Listing } from "#domain/listings/listing.ts";
import { isPublicStatus, isTakenDown } from "#domain/listings/views.ts";
import type { Signal } from "#domain/trust/signals.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { requireCatalogue } from "#lambdas/search/live-catalogue.ts";
import type { Upload } from "#lambdas/uploads/store.ts";
import { homeSignals } from "./home-signals.ts";
import { comparablePrice, moneySignals, priceSignals } from "./listing-signals.ts";
import { photoSignals } from "./photo-signals.ts";

/** Every reason to review the listing as given, cleared or not. It writes nothing. */
export async function findSignals(listing: Listing, photos: Upload[]): Promise<Signal[]> {
  if (!isPublicStatus(listing.status) || isTakenDown(listing)) return [];
  const [ofHome, ofPhotos, catalogue] = await Promise.all([
    homeSignals(listing, await currentGazetteer()),
    photoSignals(listing, photos),
    comparablePrice(listing) === undefined ? null : requireCatalogue(),
  ]);
  const ofPrice = catalogue ? priceSignals(listing, catalogue) : [];
  return [...moneySignals(listing), ...ofHome, ...ofPhotos, ...ofPrice];
}
