export type FieldError = { field: string; detail: string };

/** A failed call. Its message is fit to show. */
export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly errors: FieldError[];
  /** The problem document's own words, where the server sent one. */
  readonly detail: string | undefined;
  /** The whole answer, which may say more. */
  readonly body: unknown;

  constructor(status: number, detail?: string, errors: FieldError[] = [], body?: unknown) {
    super(detail ?? STANDARD_MESSAGES[status] ?? "Something went wrong. Please try again.");
    this.status = status;
    this.detail = detail;
    this.errors = errors;
    this.body = body;
  }
}

// API Gateway's own refusals say only "Unauthorized" or "Too Many Requests".
const STANDARD_MESSAGES: Record<number, string> = {
  0: "We could not reach the server. Check your connection and try again.",
  401: "Your session has ended. Please sign in again.",
  413: "That is too large to send.",
  429: "Too many requests. Please wait a moment and try again.",
};

/** Reads a problem document, API Gateway's `{message}`, or a proxy's error page. */
export async function toApiError(response: Response): Promise<ApiError> {
  const { status } = response;
  const body: { detail?: string; message?: string; errors?: FieldError[] } | null = await response
    .json()
    .catch(() => null);
  const isBare = status in STANDARD_MESSAGES || status >= 500;
  const detail = body?.detail ?? (isBare ? undefined : body?.message);
  return new ApiError(status, detail, body?.errors, body);
}

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

/** The server's message, or else `fallback`. */
export function errorMessage(error: unknown, fallback: string): string {
  return (error instanceof ApiError && error.detail) || fallback;
}
