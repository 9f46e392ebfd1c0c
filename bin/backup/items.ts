import { scanTable } from "#bin/scan.ts";
import { kindOf } from "#lambdas/item-kinds/kinds.ts";
import { pacedBatches, TABLE_PACE } from "#lambdas/platform/jobs/pace.ts";
import { putItems } from "#lambdas/platform/table/dynamo.ts";
import { carryOver } from "./carry-over.ts";
import type { RecordOf } from "./format.ts";

type Item = RecordOf<"items">;

export async function* readItems(): AsyncGenerator<Item> {
  for await (const item of scanTable()) if (kindOf(item)?.owner.type !== "environment") yield item;
}

export async function restoreItems(
  items: AsyncIterable<Item>,
  newIds: Map<string, string>,
): Promise<void> {
  for await (const batch of pacedBatches(items, TABLE_PACE))
    await putItems(batch.map((item) => carryOver(item, newIds)));
}
