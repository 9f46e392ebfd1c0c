import { z } from "zod";
import type { NearbySchool } from "#domain/listings/listing.ts";
import { distanceKm, type Point } from "./distance.ts";

/** `id` is the Ministry of Education's school number. */
export const schoolSchema = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string(),
  lat: z.number(),
  lng: z.number(),
});
export type School = z.infer<typeof schoolSchema>;

const NEARBY_SCHOOLS = 6;
const NEARBY_KM = 20;

/** The Ministry's terms, spelt out for a buyer who would not know them. */
const TYPE_LABELS = new Map([
  ["Contributing", "Contributing Primary (Year 1-6)"],
  ["Full Primary", "Full Primary (Year 1-8)"],
  ["Intermediate", "Intermediate (Year 7-8)"],
]);

/** The nearest first, by straight line. */
export function nearestSchools(home: Point, schools: Omit<School, "id">[]): NearbySchool[] {
  return schools
    .map((school) => ({ school, km: distanceKm(home, school) }))
    .filter(({ km }) => km <= NEARBY_KM)
    .sort((a, b) => a.km - b.km)
    .slice(0, NEARBY_SCHOOLS)
    .map(({ school: { name, type, lat, lng }, km }) => ({
      name,
      type: TYPE_LABELS.get(type) ?? type,
      distance: Number(km.toFixed(2)),
      lat,
      lng,
    }));
}
