import type { Listing } from "#domain/listings/listing.ts";
import { isPublicStatus, isTakenDown } from "#domain/listings/views.ts";
import type { Signal } from "#domain/trust/signals.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { requireCatalogue } from "#lambdas/search/live-catalogue.ts";
import type { Upload } from "#lambdas/uploads/store.ts";
import { screenHome } from "./home-signals.ts";
import { comparablePrice, moneySignals, priceSignals } from "./listing-signals.ts";
import { photoSignals } from "./photo-signals.ts";

/** Every reason to review the listing as given, cleared or not. It writes nothing. */
export async function findSignals(listing: Listing, photos: Upload[]): Promise<Signal[]> {
  if (!isPublicStatus(listing.status) || isTakenDown(listing)) return [];
  const [home, catalogue] = await Promise.all([
    screenHome(listing, await currentGazetteer()),
    comparablePrice(listing) === undefined ? null : requireCatalogue(),
  ]);
  const ofPhotos = await photoSignals(listing, photos, home.partnerIds);
  const ofPrice = catalogue ? priceSignals(listing, catalogue) : [];
  return [...moneySignals(listing), ...home.signals, ...ofPhotos, ...ofPrice];
}
