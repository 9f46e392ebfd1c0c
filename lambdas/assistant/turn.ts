import type {
  ContentBlock,
  ContentBlockDelta,
  ConverseStreamOutput,
  StopReason,
  ToolUseBlock,
  ToolUseBlockStart,
} from "@aws-sdk/client-bedrock-runtime";

type Draft = { tool?: ToolUseBlockStart; deltas: ContentBlockDelta[] };

/** Input that is not a JSON object becomes one that every tool refuses, so the model is told. */
function parseInput(json: string): ToolUseBlock["input"] {
  try {
    const input = JSON.parse(json.trim() || "{}");
    if (input?.constructor === Object) return input;
  } catch {
    // As below.
  }
  return { unreadable_input: json };
}

function toBlock({ tool, deltas }: Draft): ContentBlock | null {
  const joined = (pick: (delta: ContentBlockDelta) => string | undefined): string =>
    deltas.map(pick).join("");
  if (tool) return { toolUse: { ...tool, input: parseInput(joined((d) => d.toolUse?.input)) } };

  const redacted = deltas.flatMap((d) => d.reasoningContent?.redactedContent ?? []);
  if (redacted.length > 0) {
    return { reasoningContent: { redactedContent: new Uint8Array(Buffer.concat(redacted)) } };
  }
  if (deltas.some((d) => d.reasoningContent)) {
    const text = joined((d) => d.reasoningContent?.text);
    const signature = joined((d) => d.reasoningContent?.signature) || undefined;
    return { reasoningContent: { reasoningText: { text, signature } } };
  }
  const text = joined((d) => d.text);
  return text.trim() ? { text } : null;
}

/**
 * Puts one streamed turn of the model together, fit to send back: reasoning exactly as it came,
 * tool input joined from its fragments, and no blank text.
 */
export class Turn {
  /** Undefined where the stream ended early. */
  stopReason: StopReason | undefined;
  readonly #drafts = new Map<number | undefined, Draft>();

  add({ contentBlockStart: start, contentBlockDelta: next, messageStop }: ConverseStreamOutput) {
    if (start) this.#draft(start.contentBlockIndex).tool = start.start?.toolUse;
    if (next?.delta) this.#draft(next.contentBlockIndex).deltas.push(next.delta);
    if (messageStop) this.stopReason = messageStop.stopReason;
  }

  get content(): ContentBlock[] {
    return [...this.#drafts.values()].flatMap((draft) => toBlock(draft) ?? []);
  }

  #draft(index: number | undefined): Draft {
    const draft = this.#drafts.get(index) ?? { deltas: [] };
    this.#drafts.set(index, draft);
    return draft;
  }
}
