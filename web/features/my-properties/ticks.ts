import type { Listing } from "#domain/listings/listing.ts";
import { onSessionChange } from "#web/shared/session/session.ts";
import { createStore, useStore } from "#web/ui/store.ts";

// The listings ticked for a bulk change. They last through a search and a visit to another page.

const ticks = createStore<Listing[]>([]);
onSessionChange(() => ticks.set([]));

export function includesListing(listings: Listing[], { id }: Listing): boolean {
  return listings.some((listing) => listing.id === id);
}

export function useTicks(): Listing[] {
  return useStore(ticks);
}

export function setTicked(listings: Listing[], isTicked: boolean): void {
  const others = ticks.get().filter((listing) => !includesListing(listings, listing));
  ticks.set(isTicked ? [...others, ...listings] : others);
}
