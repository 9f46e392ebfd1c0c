import { paginateScan } from "@aws-sdk/lib-dynamodb";
import { dynamo, putItems, TableName } from "#lambdas/platform/table/dynamo.ts";
import { batches } from "./batches.ts";
import { carryOver } from "./carry-over.ts";
import type { RecordOf } from "./format.ts";

type Item = RecordOf<"items">;

/** 250 items a second, for the sake of the indexes that have a single partition. */
const WRITE_PACE = { size: 25, everyMs: 100 };
const SCAN_PAGE_ITEMS = 500;

/** These describe the running of one environment, and mean nothing in another. */
const PASSING_KINDS: unknown[] = ["rate", "alert_round", "restore"];

/** One page at a time, which keeps a scan far below what the table can serve. */
export async function* readItems(): AsyncGenerator<Item> {
  const pages = paginateScan(
    { client: dynamo, pageSize: SCAN_PAGE_ITEMS },
    { TableName, ConsistentRead: true },
  );
  for await (const { Items = [] } of pages)
    yield* Items.filter(({ kind }) => !PASSING_KINDS.includes(kind)) as Item[];
}

export async function restoreItems(
  items: AsyncIterable<Item>,
  newIds: Map<string, string>,
): Promise<void> {
  for await (const batch of batches(items, WRITE_PACE))
    await putItems(batch.map((item) => carryOver(item, newIds)));
}
