/**
 * Writes whole listings straight to the table, for bulk and for fields that only the server sets.
 * `lambdas/` is loaded on first use, so that the caller can choose its stack first.
 */
export async function storeListings(listings, changedAt = () => new Date().toISOString()) {
  const { listingRecords } = await import("#lambdas/listings/store.ts");
  const { chunks, putItems } = await import("#lambdas/platform/table/dynamo.ts");
  const toItem = (listing) =>
    listingRecords.toItem({ id: listing.id, changed_at: changedAt(listing), listing });
  for (const group of chunks([...listings], 100)) {
    await Promise.all(chunks(group.map(toItem), 25).map(putItems));
  }
}
