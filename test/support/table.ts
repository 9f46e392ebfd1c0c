import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateScan } from "@aws-sdk/lib-dynamodb";

/** A running stack's table as it is stored, with no migration or schema in between. */
export function rawTable({ environment }) {
  const { AWS_ENDPOINT_URL_DYNAMODB: endpoint, AWS_REGION: region, TABLE_NAME } = environment;
  const credentials = { accessKeyId: environment.AWS_ACCESS_KEY_ID, secretAccessKey: "local" };
  const client = DynamoDBDocument.from(new DynamoDBClient({ endpoint, region, credentials }));
  const table = { TableName: TABLE_NAME };
  const get = async (Key) => (await client.get({ ...table, Key, ConsistentRead: true })).Item;
  const put = (Item) => client.put({ ...table, Item });
  return {
    get,
    put,
    delete: ({ pk, sk }) => client.delete({ ...table, Key: { pk, sk } }),
    edit: async (key, change) => put(change(await get(key))),
    async scan() {
      const items = [];
      for await (const page of paginateScan({ client }, { ...table, ConsistentRead: true }))
        items.push(...page.Items);
      return items;
    },
  };
}
