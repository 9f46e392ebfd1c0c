import { chat } from "#lambdas/assistant/chat.ts";
import { streamFunction } from "#lambdas/platform/stream-function.ts";

export const handler = streamFunction("POST /api/chat", chat);
