import { isSameHome } from "#domain/homes/home.ts";
import { streetKey } from "#domain/homes/street.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { groupBy } from "#domain/places/place.ts";
import { demoListings } from "#lambdas/demo/listings.ts";
import { moneySignals, priceSignals } from "#lambdas/screening/listing-signals.ts";
import { catalogueOf } from "#test/support/homes.ts";
import { generateListings } from "./market.ts";
import { figure, printTable, Targets } from "./search/report.ts";

// Applies the rules of screening in memory. These markets have no uploads, so no photo is compared.

function screen(listings) {
  const catalogue = catalogueOf(listings);
  const byStreet = groupBy(listings, streetKey);
  const isDuplicate = (listing) =>
    byStreet
      .get(streetKey(listing))
      .some(
        (other) =>
          other.user_id !== listing.user_id && isSameHome(other, listing, builtInGazetteer()),
      );
  const found = [
    listings.filter(isDuplicate),
    listings.filter((listing) => moneySignals(listing).length > 0),
    listings.filter((listing) => priceSignals(listing, catalogue).length > 0),
  ];
  return { counts: found.map(({ length }) => length), queued: new Set(found.flat()).size };
}

const MARKETS = {
  // Each has a seller of its own here, so that two at one address would count.
  Demo: demoListings("demo").map((listing) => ({ ...listing, user_id: listing.id })),
  Benchmark: [...generateListings(50_000)],
};

const targets = new Targets();
const rows = Object.entries(MARKETS).map(([name, listings]) => {
  const { counts, queued } = screen(listings);
  targets.atMost(`${name} listings queued`, 1, (100 * queued) / listings.length, "%");
  return [name, ...[listings.length, ...counts].map((count) => figure(count))];
});
printTable(
  "Signals",
  ["Market", "Listings", "Duplicate home", "Money up front", "Low price"],
  rows,
);
process.exitCode = targets.print() ? 0 : 1;
