import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { ConverseStreamOutput } from "@aws-sdk/client-bedrock-runtime";
import type { StackContext } from "#local/service.ts";
import type { BedrockFault } from "./faults.ts";
import { offlineTurn } from "./offline/respond.ts";
import { BedrockError, type ModelRequest, parseRequest } from "./request.ts";
import { type Turn, toEvents } from "./turn.ts";

/** Answers one ConverseStream call. `hungUp` aborts when the caller has gone. */
export type Model = (
  modelId: string,
  body: string,
  hungUp: AbortSignal,
) => AsyncIterable<ConverseStreamOutput>;

/** Thrown to drop the connection without sending an error. */
export class Cut extends Error {}

/** Slow enough to be seen arriving. */
const WORD_MS = 20;
const INJECTED = "Injected fault.";

const REFUSALS: Partial<Record<string, [name: string, status: number]>> = {
  throttled: ["ThrottlingException", 429],
  denied: ["AccessDeniedException", 403],
  timeout: ["ModelTimeoutException", 408],
};

function scriptedTurn({ messages }: ModelRequest, script: Turn[]): Turn | undefined {
  const round = messages.filter(({ content }) => content.some((block) => block.toolResult)).length;
  return script[round] ?? script.at(-1);
}

async function strike(fail: BedrockFault["fail"], hungUp: AbortSignal): Promise<void> {
  if (fail === "exception") throw new BedrockError("ThrottlingException", 429, INJECTED);
  if (fail === "cut") throw new Cut();
  if (fail === "silent" && !hungUp.aborted) await once(hungUp, "abort");
}

/** The offline assistant, behind Bedrock's checks and whatever faults are active. */
export function standInModel({ faults, origin }: StackContext): Model {
  return async function* (_, body, hungUp) {
    const request = parseRequest(JSON.parse(body));
    const { fail, script, wordMs = WORD_MS } = faults.active.bedrock ?? {};
    const refusal = fail && REFUSALS[fail];
    if (refusal) throw new BedrockError(...refusal, INJECTED);

    const turn = (script && scriptedTurn(request, script)) ?? (await offlineTurn(request, origin));
    const events = [...toEvents(turn)];
    const strikes = Boolean(fail && turn.text);
    for (const event of strikes ? events.slice(0, events.length / 2) : events) {
      yield event;
      // Only chat is slowed down. A description is not shown until it is complete.
      if (request.toolConfig && event.contentBlockDelta?.delta?.text) await sleep(wordMs);
    }
    if (strikes) await strike(fail, hungUp);
  };
}
