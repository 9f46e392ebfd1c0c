import { streamFunction } from "#lambdas/api/stream-function.ts";
import { chat } from "#lambdas/assistant/chat.ts";

export const handler = streamFunction("POST /api/chat", chat);
