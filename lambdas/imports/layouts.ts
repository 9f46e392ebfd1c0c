import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { type ColumnMatches, columnMatchesSchema } from "#domain/routes/imports.ts";
import { inMemberPartition, memberPartition } from "#lambdas/accounts/store.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import type { Layout } from "./columns.ts";

const SORT_KEY = "LAYOUTS";

function layoutListKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: SORT_KEY };
}

/** The columns that a member has matched by hand, for each set of headings. Newest first. */
export const layoutLists = new Entity({
  kind: "import_layouts",
  owner: { type: "member", itemsOf: (memberId) => inMemberPartition(memberId, SORT_KEY) },
  schema: z.object({
    user_id: z.string(),
    // A heading can be any text, so the matches are stored as JSON and not as attribute names.
    layouts: z.array(z.object({ id: z.string(), matches: z.string() })),
  }),
  key: ({ user_id }) => layoutListKey(user_id),
});

export async function rememberedLayouts(memberId: string): Promise<Layout[]> {
  const stored = await layoutLists.get(layoutListKey(memberId));
  const parse = (json: string): ColumnMatches => columnMatchesSchema.parse(JSON.parse(json));
  return (stored?.layouts ?? []).map(({ id, matches }) => ({ id, matches: parse(matches) }));
}

export async function rememberLayout(memberId: string, layout: Layout): Promise<void> {
  const { id } = layout;
  const matches = JSON.stringify(layout.matches);
  // Matches add up over several imports, and the item has to stay small.
  if (Buffer.byteLength(matches) > 3 * LIMITS.importColumnsText) return;
  await layoutLists.update(layoutListKey(memberId), (stored) => {
    const earlier = stored?.layouts ?? [];
    if (earlier.some((each) => each.id === id && each.matches === matches)) return stored;
    const layouts = [{ id, matches }, ...earlier.filter((each) => each.id !== id)];
    return { user_id: memberId, layouts: layouts.slice(0, LIMITS.rememberedLayouts) };
  });
}
