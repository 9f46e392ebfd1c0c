import type { IncomingMessage } from "node:http";
import { json, type Reply } from "#local/http.ts";

/** The operation that a request in AWS's JSON protocol names. */
export function operationOf(request: Pick<IncomingMessage, "headers">): string {
  return String(request.headers["x-amz-target"]).split(".")[1] ?? "";
}

/** An error that the SDK throws with `type` as its name. */
export function awsError(type: string, message: string, status = 400): Reply {
  return json({ __type: type, message }, status, { "x-amzn-errortype": type });
}
