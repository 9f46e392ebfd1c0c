import { schoolSchema } from "#domain/places/schools.ts";
import { ReferenceFile } from "#lambdas/platform/files/reference-file.ts";

export const storedSchools = new ReferenceFile({
  key: "schools/directory-v1.json",
  format: 1,
  list: "schools",
  entry: schoolSchema,
});
