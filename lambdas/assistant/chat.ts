import type { ContentBlock, StopReason } from "@aws-sdk/client-bedrock-runtime";
import { CHAT_FAILED, type ChatEvent, OUT_OF_ROOM } from "#domain/assistant/chat.ts";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import type { StreamHandler } from "#lambdas/api/stream-function.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { isSwitchedOn } from "#lambdas/platform/runtime/parameters.ts";
import { toModelMessages } from "./history.ts";
import { instructionsFor } from "./instructions.ts";
import { askModel, modelFailure } from "./model.ts";
import { runTools, toolConfig } from "./tools/index.ts";
import type { Turn } from "./turn.ts";

const NO_MORE_TOOLS: ContentBlock = { text: "Answer now from what you have, with no more tools." };
const DECLINED = "Sorry, I can't help with that. Ask me about the homes for sale here.";

/** What the visitor is told when the model stops short. */
const CLOSINGS: Partial<Record<StopReason, string>> = {
  tool_use: "That takes more steps than I can do at once. Try asking one thing at a time.",
  max_tokens: OUT_OF_ROOM,
  content_filtered: DECLINED,
  guardrail_intervened: DECLINED,
};

/** Every event has a `delta`, so that a client that reads only text can treat all events alike. */
function event(extras: ChatEvent, content?: string): ChatEvent {
  return { choices: [{ delta: { content } }], ...extras };
}

/** Joins the text of several model turns into one answer, a paragraph apart. */
class Answer {
  hasText = false;

  paragraph(text: string): ChatEvent {
    const gap = this.hasText ? "\n\n" : "";
    this.hasText = true;
    return event({}, gap + text.trimStart());
  }

  async *relay(words: AsyncGenerator<string, Turn>): AsyncGenerator<ChatEvent, Turn> {
    for (let hasBegun = false; ; ) {
      const { done, value } = await words.next();
      if (done) return value;
      if (hasBegun) yield event({}, value);
      else if (value.trim()) {
        hasBegun = true;
        yield this.paragraph(value);
      }
    }
  }
}

export const chat: StreamHandler<"POST /api/chat", ChatEvent> = async function* (request) {
  const { body, viewerAddress, timeLeftMs } = request;
  if (!(await isSwitchedOn("chatSwitch"))) {
    throw new Problem(
      503,
      "The assistant is switched off for now. You can still search for homes.",
      { extensions: { is_switched_off: true } },
    );
  }
  await spendAllowance(ALLOWANCES.chatMessages, viewerAddress);

  const caller = { timeLeftMs, failure: CHAT_FAILED, viewerAddress };
  const visit = { showDemoData: body.show_demo_data };
  // Messages are only ever appended, because an edit would invalidate the model's signed reasoning.
  const messages = toModelMessages(body.messages);
  const prompt = { system: await instructionsFor(body), toolConfig, messages };
  const answer = new Answer();

  let turn = yield* answer.relay(askModel(prompt, caller));
  for (let round = 1; turn.stopReason === "tool_use" && round <= LIMITS.toolRounds; round++) {
    const { content } = turn;
    const results: ContentBlock[] = [];
    for await (const step of runTools(content, visit)) {
      if ("toolResult" in step) results.push(step);
      else yield event(step);
    }
    if (round === LIMITS.toolRounds) results.push(NO_MORE_TOOLS);
    messages.push({ role: "assistant", content }, { role: "user", content: results });
    turn = yield* answer.relay(askModel(prompt, caller));
  }

  const closing = turn.stopReason && CLOSINGS[turn.stopReason];
  if (closing) yield answer.paragraph(closing);
  else if (turn.stopReason !== "end_turn" || !answer.hasText) {
    throw modelFailure(`It gave no whole answer, and stopped with ${turn.stopReason}`, caller);
  }
};
