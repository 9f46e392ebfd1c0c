import { DynamoDBClient, GetItemCommand } from "@aws-sdk/client-dynamodb";

const dynamo = new DynamoDBClient();

/** The least that a function which reads the table can do. */
export async function handler() {
  const Key = { pk: { S: "HEALTH" }, sk: { S: "HEALTH" } };
  await dynamo.send(new GetItemCommand({ TableName: process.env.TABLE_NAME, Key }));
}
