import { linzPlaceSchema } from "#domain/places/linz.ts";
import { ReferenceFile } from "#lambdas/platform/files/reference-file.ts";

export const storedPlaces = new ReferenceFile({
  key: "reference/places-v1.json",
  format: 1,
  list: "places",
  entry: linzPlaceSchema,
});
