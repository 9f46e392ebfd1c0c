import { createStore } from "#web/ui/store.ts";

/** The id of the home whose card is under the pointer, so that the map can pick out its pin. */
export const pointedHome = createStore<string | null>(null);
