import { z } from "zod";
import { Entity } from "#lambdas/platform/table/entity.ts";

export const RESTORE_KEY = { pk: "RESTORE", sk: "RESTORE" };

/** Says which backup this table came from, so that a restore can tell its own work from a site's. */
export const restores = new Entity({
  kind: "restore",
  owner: { type: "environment" },
  schema: z.object({ backup_id: z.string(), is_finished: z.boolean() }),
  key: () => RESTORE_KEY,
});

export async function isBeingRestored(): Promise<boolean> {
  return (await restores.get(RESTORE_KEY))?.is_finished === false;
}
