import type {
  ContentBlock,
  ContentBlockDelta,
  ConverseStreamOutput,
  StopReason,
  ToolUseBlock,
  ToolUseBlockStart,
} from "@aws-sdk/client-bedrock-runtime";

type Draft = { tool?: ToolUseBlockStart; deltas: ContentBlockDelta[] };

/**
 * Input that is not a JSON object is wrapped so that the tool refuses it and tells the model why.
 */
function parseInput(json: string): ToolUseBlock["input"] {
  try {
    const input = JSON.parse(json.trim() || "{}");
    if (input?.constructor === Object) return input;
  } catch {
    // Broken JSON is treated like any other input that is not an object.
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
 * Collects one streamed turn of the model, so that it can be sent back in the next call. Reasoning
 * is kept unchanged, tool input is joined from its fragments, and blank text is dropped.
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
