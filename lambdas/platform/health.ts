import { getItems } from "./dynamo.ts";
import { environment } from "./environment.ts";
import type { Handler } from "./handler.ts";

export const getHealth: Handler<"GET /api/health"> = async () => {
  // No such item exists: reaching the table is the check.
  await getItems([{ pk: "HEALTH", sk: "HEALTH" }]);
  return { status: "ok", commit: environment.COMMIT };
};
