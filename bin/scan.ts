import { paginateScan } from "@aws-sdk/lib-dynamodb";
import { dynamo, type Item, type Key, TableName } from "#lambdas/platform/table/dynamo.ts";

const PAGE_ITEMS = 500;

/** Every item of the table, one page at a time, which stays far below what the table can serve. */
export async function* scanTable(): AsyncGenerator<Item & Key> {
  const pages = paginateScan(
    { client: dynamo, pageSize: PAGE_ITEMS },
    { TableName, ConsistentRead: true },
  );
  for await (const { Items = [] } of pages) yield* Items as (Item & Key)[];
}
