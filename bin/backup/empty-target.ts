import { deleteUser } from "#lambdas/accounts/cognito.ts";
import { forgetRecountsOf } from "#lambdas/counts/store.ts";
import { DEMO_IDS } from "#lambdas/demo/listings.ts";
import { DEMO_FILE_IDS, isOfDemoSale } from "#lambdas/demo/sale-in-progress.ts";
import { listingKey, listingRecords } from "#lambdas/listings/store.ts";
import { deleteDocumentFile } from "#lambdas/packs/files.ts";
import { deleteItems, type Key, putItems } from "#lambdas/platform/table/dynamo.ts";
import { DEMO_MEMBER } from "#local/demo.ts";
import { UserError } from "#local/user-error.ts";
import { pool } from "./accounts.ts";
import type { BackupFolder } from "./folder.ts";
import { readItems } from "./items.ts";

/** What a new local stack is given, and a restore may replace. */
type Demo = { memberId?: string; listingIds: string[]; otherKeys: Key[] };

function notEmpty(holding: string): UserError {
  return new UserError(
    `The target is not empty: it holds ${holding}. Restore into a new environment or a new DATA_DIR. Nothing was changed.`,
  );
}

/** Refuses a target that holds anything but the demo member, their listings and their invented buyers. */
export async function requireEmptyTarget(): Promise<Demo> {
  const demo: Demo = { listingIds: [], otherKeys: [] };
  for await (const { id, email } of pool.users()) {
    if (email !== DEMO_MEMBER.email) throw notEmpty("members' accounts");
    demo.memberId = id;
  }
  const demoIds = new Map(DEMO_IDS.map((id) => [listingKey(id).pk, id]));
  for await (const item of readItems()) {
    const { pk, sk, kind, id } = item;
    const demoId = demoIds.get(pk);
    if (demoId) demo.listingIds.push(demoId);
    else if (kind === "stats" || isOfDemoSale(item) || (kind === "profile" && id === demo.memberId))
      demo.otherKeys.push({ pk, sk });
    else throw notEmpty(`an item of the kind "${kind}" (${pk})`);
  }
  return demo;
}

/**
 * The backup's own demo listings come back under their own owner. The demo member is an
 * administrator with a published password, so they stay only where the backup has them too.
 */
export async function removeDemo(
  { memberId, listingIds, otherKeys }: Demo,
  folder: BackupFolder,
): Promise<void> {
  // Tombstones, so that a running site's search drops them too.
  const changed_at = new Date().toISOString();
  await putItems(listingIds.map((id) => listingRecords.toItem({ id, changed_at, listing: null })));
  await deleteItems(otherKeys);
  await Promise.all(DEMO_FILE_IDS.map(deleteDocumentFile));
  if (!memberId) return;
  await forgetRecountsOf(memberId);
  for await (const { email } of folder.read("accounts")) if (email === DEMO_MEMBER.email) return;
  await deleteUser(memberId);
}
