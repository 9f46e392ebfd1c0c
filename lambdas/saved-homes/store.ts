import { z } from "zod";
import { type SavedHome, savedHomeSchema } from "#domain/saved/homes.ts";
import { inMemberPartition, memberPartition } from "#lambdas/accounts/store.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";

const SORT_KEY = "FAVOURITES";

function savedHomeListKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: SORT_KEY };
}

/** One item a member, so that the limit holds under races and a member's saved homes are one read. */
export const savedHomeLists = new Entity({
  kind: "favourites",
  owner: { type: "member", itemsOf: (memberId) => inMemberPartition(memberId, SORT_KEY) },
  schema: z.object({ user_id: z.string(), hearts: z.array(savedHomeSchema) }),
  key: ({ user_id }) => savedHomeListKey(user_id),
});

/** Sorts as the list does, in reverse. */
export function positionOf({ saved_at, id }: SavedHome): string {
  return `${saved_at}#${id}`;
}

/** Newest first. */
export async function savedHomesOf(memberId: string): Promise<SavedHome[]> {
  return (await savedHomeLists.get(savedHomeListKey(memberId)))?.hearts ?? [];
}

/** `change` adds or removes homes, and may run more than once. Answers the ids now held. */
export async function changeSavedHomes(
  memberId: string,
  change: (savedHomes: SavedHome[]) => SavedHome[],
): Promise<Set<string>> {
  const stored = await savedHomeLists.update(savedHomeListKey(memberId), (current) => {
    const before = current?.hearts ?? [];
    const savedHomes = change(before).toSorted((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
    return savedHomes.length === before.length
      ? current
      : { user_id: memberId, hearts: savedHomes };
  });
  return new Set(stored?.hearts.map(({ id }) => id));
}
