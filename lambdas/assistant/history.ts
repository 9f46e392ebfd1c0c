import type { Message } from "@aws-sdk/client-bedrock-runtime";
import type { ChatMessage } from "#domain/assistant/chat.ts";
import { LIMITS } from "#domain/limits.ts";

function newestThatFit(messages: ChatMessage[]): ChatMessage[] {
  let room: number = LIMITS.chatHistoryText;
  const recent = messages.slice(-LIMITS.chatHistoryMessages);
  const firstTooOld = recent.findLastIndex(({ content }) => {
    room -= content.length;
    return room < 0;
  });
  return recent.slice(firstTooOld + 1);
}

/** The recent messages as Bedrock needs them: the user first, roles alternating, and none blank. */
export function toModelMessages(messages: ChatMessage[]): Message[] {
  const turns: Message[] = [];
  for (const { role, content } of newestThatFit(messages.filter(({ content }) => content.trim()))) {
    const last = turns.at(-1);
    if (last?.role === role) last.content?.push({ text: content });
    else if (last || role === "user") turns.push({ role, content: [{ text: content }] });
  }
  return turns;
}
