import { createHash } from "node:crypto";
import { ok } from "./http.ts";

export const GREETING =
  "Hi! I'm your AI property assistant. How can I help you find your dream home in New Zealand today?";
export const FAILED = "Failed to get response. Please try again.";

export function contentHash(body) {
  const bytes =
    typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  return { "x-amz-content-sha256": createHash("sha256").update(bytes).digest("hex") };
}

/** Posts to the chat, and reads the stream into `events`, `reply`, `matches` and `isComplete`. */
export async function postChat(caller, body) {
  const answer = await caller.post("/api/chat", body, contentHash(body));
  const data = [...answer.text.matchAll(/^data: (.*)$/gm)].map(([, line]) => line);
  const events = data.filter((line) => line !== "[DONE]").map((line) => JSON.parse(line));
  return {
    ...answer,
    events,
    isComplete: data.at(-1) === "[DONE]",
    reply: events.map(({ choices }) => choices?.[0].delta.content ?? "").join(""),
    matches: events.flatMap(({ matches }) => matches ?? []),
  };
}

/** Asks the last of `questions`, after the greeting and an answer to each of the others. */
export function ask(caller, questions, fields = {}) {
  const messages = [questions].flat().flatMap((content, at) => [
    { role: "assistant", content: at === 0 ? GREETING : "An answer." },
    { role: "user", content },
  ]);
  return postChat(caller, { messages, ...fields });
}

/** The last requests that reached the local Bedrock, newest first. */
export async function modelRequests(stack) {
  return ok(await stack.visitor().get("/_local/bedrock")).items;
}

export async function countModelCalls(stack, action) {
  const calls = await stack.callsDuring(action);
  return calls.filter(({ action }) => action.startsWith("bedrock:")).length;
}
