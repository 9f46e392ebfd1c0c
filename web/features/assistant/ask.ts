import { CHAT_FAILED, type ChatEvent } from "#domain/assistant/chat.ts";
import type { RouteBodyInput } from "#domain/routes/index.ts";
import { apiResponse } from "#web/shared/api/api.ts";
import { ApiError, errorMessage, hasStatus } from "#web/shared/api/api-error.ts";
import { readStream } from "./read-stream.ts";

export type ChatRequest = RouteBodyInput<"POST /api/chat">;

/** A bad question, a limit and the off switch each come with words of their own. */
const EXPLAINED_STATUSES = [400, 429, 503];

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function* ask(body: ChatRequest, signal: AbortSignal): AsyncGenerator<ChatEvent> {
  // CloudFront signs the request for the function URL, but does not hash its body.
  const headers = { "x-amz-content-sha256": await sha256(JSON.stringify(body)) };
  const response = await apiResponse("POST /api/chat", { body, headers, signal });
  if (!response.body) throw new ApiError(0);
  for await (const event of readStream(response.body)) {
    if (event.error) throw new ApiError(event.error.status, event.error.detail);
    yield event;
  }
}

export function failureMessage(error: unknown): string {
  const isExplained = EXPLAINED_STATUSES.some((status) => hasStatus(error, status));
  return isExplained ? errorMessage(error, CHAT_FAILED) : CHAT_FAILED;
}
