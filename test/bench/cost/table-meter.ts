import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import dynalite from "dynalite";
import { TABLE } from "#domain/deployment/table.ts";
import { operationOf } from "#local/aws/protocol.ts";
import { WRITES } from "#local/dynamodb/requests.ts";
import { close, listen } from "#local/http.ts";

/** dynalite does not count index writes. This assumes the worst case, that every index key changed. */
function indexUnits({ Item = {} }, tableUnits) {
  return Object.values(TABLE.indexes)
    .filter(({ partitionKey }) => partitionKey in Item)
    .reduce((sum, { projection }) => sum + 2 * (projection === "ALL" ? tableUnits : 1), 0);
}

/** Starts dynalite behind a proxy that adds up the capacity units used. */
export async function startTableMeter() {
  const database = dynalite({ createTableMs: 0, deleteTableMs: 0 });
  const upstream = await listen(database);
  const units = { reads: 0, writes: 0 };
  const meter = createServer(async (request, response) => {
    const input = JSON.parse(await text(request));
    const { host, "content-length": length, connection, ...headers } = request.headers;
    const body = JSON.stringify({ ...input, ReturnConsumedCapacity: "TOTAL" });
    const answer = await fetch(upstream, { method: "POST", headers, body });
    const output = await answer.json();
    const used = [output.ConsumedCapacity ?? []]
      .flat()
      .reduce((sum, each) => sum + each.CapacityUnits, 0);
    // An empty query and a failed condition are charged too.
    if (WRITES.has(operationOf(request)))
      units.writes += Math.max(used, 1) + indexUnits(input, used);
    else units.reads += Math.max(used, 0.5);
    response.writeHead(answer.status, { "content-type": "application/x-amz-json-1.0" });
    response.end(JSON.stringify(output));
  });
  return { url: await listen(meter), units, stop: () => Promise.all([meter, database].map(close)) };
}
