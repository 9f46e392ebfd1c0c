import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { homeNoteSchema } from "#domain/saved/homes.ts";
import { inMemberPartition, memberPartition } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { savedHomesOf } from "./store.ts";

const SORT_KEY = "HOME_NOTES";

function noteListKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: SORT_KEY };
}

/** Apart from the saved homes, so that a slip of the heart does not lose a note. */
export const homeNoteLists = new Entity({
  kind: "home_notes",
  owner: { type: "member", itemsOf: (memberId) => inMemberPartition(memberId, SORT_KEY) },
  schema: z.object({ user_id: z.string(), notes: z.array(homeNoteSchema) }),
  key: ({ user_id }) => noteListKey(user_id),
});

export const listHomeNotes: Handler<"GET /api/me/saved-home-notes"> = async ({ member }) => ({
  items: (await homeNoteLists.get(noteListKey(member.id)))?.notes ?? [],
});

export const saveHomeNote: Handler<"PUT /api/me/favourites/{propertyId}/note"> = async ({
  member,
  params: { propertyId },
  body: { note },
}) => {
  const saved = new Set((await savedHomesOf(member.id)).map(({ id }) => id));
  if (note && !saved.has(propertyId))
    throw new Problem(404, "Save this home before adding a note.");
  const { notes } = await homeNoteLists.update(noteListKey(member.id), (list) => {
    const others = list?.notes.filter(({ id }) => id !== propertyId) ?? [];
    if (!note) return { user_id: member.id, notes: others };
    const kept =
      others.length < LIMITS.homeNotes ? others : others.filter(({ id }) => saved.has(id));
    if (kept.length >= LIMITS.homeNotes)
      throw new Problem(409, `You can keep notes on up to ${LIMITS.homeNotes} homes.`);
    return { user_id: member.id, notes: [...kept, { id: propertyId, note }] };
  });
  return { items: notes };
};
