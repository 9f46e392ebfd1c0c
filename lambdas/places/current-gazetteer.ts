import { builtInGazetteer } from "#domain/places/built-in.ts";
import { gazetteerWithLinz } from "#domain/places/linz.ts";
import { storedPlaces } from "./store.ts";

/** The places that the site knows now. It gives the same object until an import changes them. */
export const currentGazetteer = storedPlaces.live((places) =>
  places.length > 0 ? gazetteerWithLinz(places) : builtInGazetteer(),
);
