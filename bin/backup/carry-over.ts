import type { KindName } from "#domain/deployment/table.ts";
import { startingNow } from "#lambdas/alerts/store.ts";
import { kindOf } from "#lambdas/item-kinds/kinds.ts";
import { isDue } from "#lambdas/mail/owed.ts";
import { outbox, skipped } from "#lambdas/mail/store.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** The attributes that a kind must change, besides its members' ids. Most kinds need none. */
const ADJUSTMENTS: Partial<Record<KindName, (original: Item) => Item>> = {
  // Search then finds the listing as a new change, however far the indexes lag behind the restore.
  listing: () => ({ changed_at: new Date().toISOString() }),
  // Cognito gives out no authenticator key, so a second factor does not survive.
  profile: ({ first_id, id }) => ({ first_id: first_id ?? id, second_factor_at: null }),
  saved_searches: startingNow,
  // The old site may have sent a waiting mail after the backup was made.
  mail: (item) => (item.state === "pending" ? skipped(outbox.fromItem(item)) : {}),
};

/** An item as its new environment must hold it: upgraded, with members' new ids, and no mail due. */
export function carryOver(original: Item, newIds: Map<string, string>): Item {
  const renamed: Item = JSON.parse(
    JSON.stringify(original).replace(ID, (id) => newIds.get(id) ?? id),
  );
  const definition = kindOf(renamed);
  if (!definition) return renamed;
  const item = definition.upgraded(renamed);
  // The old site may have sent what was due. A reminder that is still ahead has yet to go.
  if (Array.isArray(item.owed_mail)) item.owed_mail = item.owed_mail.filter((one) => !isDue(one));
  // Upgrading once more derives the index keys from the adjusted item.
  return definition.upgraded({ ...item, ...ADJUSTMENTS[definition.kind]?.(original) });
}
