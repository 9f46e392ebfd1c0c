import { randomUUID } from "node:crypto";
import type { ConverseStreamOutput, StopReason } from "@aws-sdk/client-bedrock-runtime";
import { z } from "zod";

/** One turn of the model, as the offline assistant writes it or a test scripts it. */
export const turnSchema = z
  .strictObject({
    reasoning: z.string(),
    text: z.string(),
    /** Input that is text is sent as it stands, so it can be empty or malformed. */
    tools: z.array(z.strictObject({ name: z.string(), input: z.unknown() })),
    stopReason: z.string(),
  })
  .partial();

export type Turn = z.output<typeof turnSchema>;

/** Short enough to split keys, numbers and escapes across fragments, as Bedrock does. */
const INPUT_FRAGMENT = /.{1,7}/gsu;

export function* toEvents(turn: Turn): Generator<ConverseStreamOutput> {
  const { reasoning, text, tools = [], stopReason } = turn;
  const blocks = [
    reasoning !== undefined && {
      deltas: [
        { reasoningContent: { text: reasoning } },
        { reasoningContent: { signature: `signed:${reasoning}` } },
      ],
    },
    text !== undefined && { deltas: (text.match(/\s*\S+|\s+/g) ?? []).map((text) => ({ text })) },
    ...tools.map(({ name, input }) => {
      const json = typeof input === "string" ? input : JSON.stringify(input ?? {});
      return {
        start: { toolUse: { name, toolUseId: `tooluse_${randomUUID()}` } },
        deltas: (json.match(INPUT_FRAGMENT) ?? []).map((input) => ({ toolUse: { input } })),
      };
    }),
  ].filter((block) => block !== false);

  yield { messageStart: { role: "assistant" } };
  for (const [contentBlockIndex, block] of blocks.entries()) {
    // Bedrock sends a start event for a tool's block, but not for text.
    if ("start" in block) yield { contentBlockStart: { contentBlockIndex, start: block.start } };
    for (const delta of block.deltas) yield { contentBlockDelta: { contentBlockIndex, delta } };
    yield { contentBlockStop: { contentBlockIndex } };
  }
  const reason = stopReason ?? (tools.length > 0 ? "tool_use" : "end_turn");
  yield { messageStop: { stopReason: reason as StopReason } };
  const usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  yield { metadata: { usage, metrics: { latencyMs: 0 } } };
}
