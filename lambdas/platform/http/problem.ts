import { STATUS_CODES } from "node:http";

type Extras = {
  headers?: Record<string, string>;
  errors?: { field: string; detail: string }[];
  /** More members of the document, for a client that can act on them. */
  extensions?: object;
};

/** A refusal to send as an RFC 9457 problem document. Its message is shown to the user. */
export class Problem extends Error {
  readonly status: number;
  readonly extras: Extras;

  constructor(status: number, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.extras = extras;
  }

  toResponse(): { statusCode: number; headers: Record<string, string>; body: string } {
    const { status, message: detail, extras } = this;
    return {
      statusCode: status,
      headers: {
        "content-type": "application/problem+json",
        "cache-control": "no-store",
        ...extras.headers,
      },
      body: JSON.stringify({
        type: "about:blank",
        title: STATUS_CODES[status],
        status,
        detail,
        errors: extras.errors,
        ...extras.extensions,
      }),
    };
  }
}

export function busy(): Problem {
  return new Problem(503, "We are busy just now. Please try again in a moment.", {
    headers: { "retry-after": "1" },
  });
}

const PASSING_TROUBLES = new Set([
  "ProvisionedThroughputExceededException",
  "RequestLimitExceeded",
  "ThrottlingException",
  "TimeoutError",
]);
const UNREACHABLE = new Set(["ECONNREFUSED", "ECONNRESET", "ENOTFOUND", "EAI_AGAIN"]);

type CallFailure = Error & { code?: string; $metadata?: { httpStatusCode?: number } };

/** Whether a service was overloaded, down or silent, so that the same request may work later. */
function isOutage({ name, code = "", $metadata }: CallFailure): boolean {
  const status = $metadata?.httpStatusCode ?? 0;
  return PASSING_TROUBLES.has(name) || UNREACHABLE.has(code) || status >= 500;
}

/** What to tell the caller about anything thrown. */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Error && isOutage(error)) return busy();
  return new Problem(500, "Something went wrong on our side. Please try again.");
}
