import { isDeepStrictEqual } from "node:util";
import { DeleteCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import { withProgress } from "#bin/progress.ts";
import { scanTable } from "#bin/scan.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { forgetRecountsOf } from "#lambdas/counts/store.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import {
  dynamo,
  getItems,
  type Item,
  isConditionFailure,
  keyOf,
  putItems,
  TableName,
} from "#lambdas/platform/table/dynamo.ts";
import { countWrite } from "#lambdas/platform/table/write-units.ts";
import { type NewIds, namesOldId, withNewIds } from "./carry-over.ts";

/** It replaces the blank profile of a member who has signed up again, but not an earlier copy. */
async function copyProfile([oldId, newId]: [string, string], newIds: NewIds): Promise<void> {
  const [original] = await getItems([accountKey(oldId)], { consistent: true });
  if (!original) return;
  const copy = withNewIds(original, newIds);
  const existing = await accounts.get(accountKey(newId));
  if (existing?.first_id !== copy.first_id) await putItems([copy]);
}

/** Leaves an item that the site has changed since it was read. The next pass finds it again. */
async function rewrite(original: Item, newIds: NewIds): Promise<void> {
  const Item = withNewIds(original, newIds);
  const Key = keyOf(original);
  const ifUnchanged = {
    TableName,
    ConditionExpression: original.revision ? "revision = :read" : "attribute_exists(pk)",
    ExpressionAttributeValues: original.revision ? { ":read": original.revision } : undefined,
  };
  countWrite(original);
  try {
    if (isDeepStrictEqual(keyOf(Item), Key)) {
      await dynamo.send(new PutCommand({ ...ifUnchanged, Item }));
    } else {
      await putItems([Item]);
      await dynamo.send(new DeleteCommand({ ...ifUnchanged, Key }));
    }
  } catch (error) {
    if (!isConditionFailure(error)) throw error;
  }
}

/** Gives everything in the table its member's new id, while the site stays up. Safe to repeat. */
export async function changeIds(newIds: NewIds): Promise<void> {
  const isOldProfile = ({ kind, id }: Item) => kind === accounts.kind && newIds.has(String(id));
  await writeEach(newIds, (ids) => copyProfile(ids, newIds));

  // A buyer can enquire under an old id behind the scan, so it goes on until a pass finds nothing.
  let isDone = false;
  async function* outdated(): AsyncGenerator<Item> {
    for await (const item of withProgress("Checking items", scanTable())) {
      if (isOldProfile(item) || !namesOldId(item, newIds)) continue;
      isDone = false;
      yield item;
    }
  }
  while (!isDone) {
    isDone = true;
    await writeEach(outdated(), (item) => rewrite(item, newIds));
  }

  // A member who has signed up again was counted without what they have just been given.
  await writeEach(newIds.values(), forgetRecountsOf);

  // The old profiles go last, because a run that is repeated learns the old ids from them.
  await writeEach(newIds.keys(), (id) => accounts.delete(accountKey(id)));
}
