import { z } from "zod";
import type { Locality } from "#domain/homes/home.ts";
import { LIMITS } from "#domain/limits.ts";
import { placeKey } from "#domain/places/place.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { deleteMatching } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { ownedBy } from "#lambdas/platform/table/owner-index.ts";
import { homeMarks, homePartition } from "./home-marks.ts";

/** All that is left of a take-down once its seller's account has closed. */
const takenDownHomeSchema = z.object({
  street: z.string(),
  place: z.string(),
  closed_at: z.string(),
});
export type TakenDownHome = z.infer<typeof takenDownHomeSchema>;

export function placeHash({ place_id, suburb, city }: Locality): string {
  return derivedId("place", place_id ?? `${placeKey(suburb)} ${placeKey(city)}`);
}

export function forgottenAt({ closed_at }: TakenDownHome): string {
  return isoAfter(LIMITS.takenDownHomeDays * DAY_MS, closed_at);
}

export const takenDownHomes = new Entity({
  kind: "taken_down_home",
  owner: { type: "site" },
  schema: takenDownHomeSchema,
  key: ({ street, place }) => ({ pk: homePartition(street), sk: `DOWN#${place}` }),
  expiresAt: forgottenAt,
});

/** Erases a member's marks, but for a hash of each home that was taken down. */
export async function eraseHomeMarksOf(memberId: string): Promise<void> {
  const query = ownedBy(memberId, homeMarks.kind);
  for await (const { street, take_downs } of homeMarks.query(query)) {
    for (const takeDown of take_downs) {
      const home = { street, place: placeHash(takeDown), closed_at: new Date().toISOString() };
      const key = { pk: homePartition(street), sk: `DOWN#${home.place}` };
      await takenDownHomes.update(key, () => home);
    }
  }
  await deleteMatching(query);
}
