import { environment } from "#lambdas/platform/runtime/environment.ts";
import { getItems } from "#lambdas/platform/table/dynamo.ts";
import type { Handler } from "./handler.ts";

export const getHealth: Handler<"GET /api/health"> = async () => {
  // No such item exists: reaching the table is the check.
  await getItems([{ pk: "HEALTH", sk: "HEALTH" }]);
  return { status: "ok", commit: environment.COMMIT };
};
