import { appendFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import type { Http2ServerRequest } from "node:http2";
import { FUNCTION_NAMES, type FunctionName } from "#domain/deployment/functions.ts";
import { type Endpoints, json } from "#local/http.ts";

/** One AWS call by a function, with the details needed to check it against an IAM policy. */
export type AwsCall = {
  function: FunctionName;
  /** Such as `dynamodb:Query`. */
  action: string;
  table?: string;
  index?: string;
  leadingKeys?: string[];
  /** `media`, `incoming`, `data` or `web`. */
  bucket?: string;
  key?: string;
  /** Without the environment's prefix. */
  parameter?: string;
  /** The function that was invoked. */
  target?: string;
};

type Request = IncomingMessage | Http2ServerRequest;

const RECENT_CALLS = 10_000;

/** A function's dummy session token is its name, and a presigned URL carries it too. */
function callerOf({ headers, url = "" }: Request): FunctionName | undefined {
  const token = headers["x-amz-security-token"] ?? /X-Amz-Security-Token=([\w-]+)/.exec(url)?.[1];
  return FUNCTION_NAMES.find((name) => name === token);
}

/** Keeps the functions' recent calls, and appends each distinct one to `file` as a JSON line. */
export class CallLog {
  #recent: AwsCall[] = [];
  readonly #written = new Set<string>();
  readonly #file: string | undefined;

  constructor(file: string | undefined) {
    this.#file = file;
  }

  record(request: Request, details: Omit<AwsCall, "function">): void {
    const caller = callerOf(request);
    if (!caller) return;
    const call = { function: caller, ...details };
    if (this.#recent.push(call) > 2 * RECENT_CALLS) this.#recent.splice(0, RECENT_CALLS);
    if (!this.#file) return;
    const line = `${JSON.stringify(call)}\n`;
    if (!this.#written.has(line)) appendFileSync(this.#file, line);
    this.#written.add(line);
  }

  readonly endpoints: Endpoints = {
    "GET /_local/calls": () => json({ items: this.#recent }),
    "DELETE /_local/calls": () => {
      this.#recent = [];
      return { status: 204 };
    },
  };
}
