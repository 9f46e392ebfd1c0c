import type { PlaceLabels } from "#domain/search/chips.ts";
import { createStore } from "#web/ui/store.ts";

/** Every place's label that an answer has given, so that a chip need not wait for its search. */
export const placeLabels = createStore<PlaceLabels>({});

export function learnPlaceLabels(labels: PlaceLabels): void {
  if (Object.keys(labels).length > 0) placeLabels.set({ ...placeLabels.get(), ...labels });
}
