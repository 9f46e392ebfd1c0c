import { z } from "zod";
import { type Heart, heartSchema } from "#domain/saved/homes.ts";
import { memberPartition } from "#lambdas/accounts/store.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";

function favouritesKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: "FAVOURITES" };
}

/** One item a member, so that the limit holds under races and a page's hearts are one read. */
const favourites = new Entity({
  kind: "favourites",
  schema: z.object({ user_id: z.string(), hearts: z.array(heartSchema) }),
  key: ({ user_id }) => favouritesKey(user_id),
});

/** Sorts as the list does, in reverse. */
export function positionOf({ saved_at, id }: Heart): string {
  return `${saved_at}#${id}`;
}

/** Newest first. */
export async function heartsOf(memberId: string): Promise<Heart[]> {
  return (await favourites.get(favouritesKey(memberId)))?.hearts ?? [];
}

/** `change` adds or removes hearts, and may run more than once. Answers the ids now held. */
export async function changeHearts(
  memberId: string,
  change: (hearts: Heart[]) => Heart[],
): Promise<Set<string>> {
  const stored = await favourites.update(favouritesKey(memberId), (current) => {
    const before = current?.hearts ?? [];
    const hearts = change(before).toSorted((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
    return hearts.length === before.length ? current : { user_id: memberId, hearts };
  });
  return new Set(stored?.hearts.map(({ id }) => id));
}
