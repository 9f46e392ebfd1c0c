import {
  CreateTableCommand,
  type CreateTableInput,
  DeleteTableCommand,
  DescribeTableCommand,
  DynamoDBClient,
  type KeySchemaElement,
  waitUntilTableExists,
} from "@aws-sdk/client-dynamodb";
import { TABLE } from "#domain/deployment/table.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import { SECRET_ACCESS_KEY } from "#local/service.ts";
import type { Settings } from "#local/settings.ts";
import { UserError } from "#local/user-error.ts";

type Keys = { partitionKey: string; sortKey: string };

export const KEY_ATTRIBUTES = [TABLE, ...Object.values(TABLE.indexes)].flatMap(
  ({ partitionKey, sortKey }: Keys) => [partitionKey, sortKey],
);

function keySchema({ partitionKey, sortKey }: Keys): KeySchemaElement[] {
  return [
    { AttributeName: partitionKey, KeyType: "HASH" },
    { AttributeName: sortKey, KeyType: "RANGE" },
  ];
}

function definition(TableName: string): CreateTableInput {
  return {
    TableName,
    BillingMode: "PAY_PER_REQUEST",
    KeySchema: keySchema(TABLE),
    AttributeDefinitions: KEY_ATTRIBUTES.map((AttributeName) => ({
      AttributeName,
      AttributeType: "S",
    })),
    GlobalSecondaryIndexes: Object.entries(TABLE.indexes).map(([IndexName, index]) => ({
      IndexName,
      KeySchema: keySchema(index),
      Projection: { ProjectionType: index.projection },
    })),
  };
}

function connect(endpoint: string, settings: Settings): DynamoDBClient {
  return new DynamoDBClient({
    ...awsPatience("command"),
    endpoint,
    region: settings.AWS_REGION,
    credentials: { accessKeyId: settings.AWS_ACCESS_KEY_ID, secretAccessKey: SECRET_ACCESS_KEY },
    defaultsMode: "standard",
  });
}

/** Creates the table if it is missing, and returns whether it did. */
export async function ensureTable(endpoint: string, settings: Settings): Promise<boolean> {
  const client = connect(endpoint, settings);
  const TableName = settings.TABLE_NAME;
  try {
    await client.send(new DescribeTableCommand({ TableName }));
    return false;
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "ResourceNotFoundException") {
      throw new UserError(
        `DynamoDB does not answer at ${endpoint} (${error}). Check DYNAMODB_ENDPOINT.`,
      );
    }
    await client.send(new CreateTableCommand(definition(TableName)));
    await waitUntilTableExists(
      { client, minDelay: 0.02, maxDelay: 1, maxWaitTime: 60 },
      { TableName },
    );
    return true;
  } finally {
    client.destroy();
  }
}

export async function dropTable(endpoint: string, settings: Settings): Promise<void> {
  const client = connect(endpoint, settings);
  await client.send(new DeleteTableCommand({ TableName: settings.TABLE_NAME }));
  client.destroy();
}
