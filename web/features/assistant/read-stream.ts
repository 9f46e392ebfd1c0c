import { EventSourceParserStream } from "eventsource-parser/stream";
import { type ChatEvent, STREAM_END } from "#domain/assistant/chat.ts";

function parseEvent(data: string): ChatEvent | null {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}

/** Skips events that it cannot read, and throws if the stream stops before its end marker. */
export async function* readStream(body: NonNullable<Response["body"]>): AsyncGenerator<ChatEvent> {
  // The parser drops a last event with no blank line after it, and the end marker needs none.
  const finalBlankLine = new TransformStream<string, string>({
    flush: (stream) => stream.enqueue("\n\n"),
  });
  const events = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(finalBlankLine)
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await events.read(); !next.done; next = await events.read()) {
    if (next.value.data === STREAM_END) return;
    const event = parseEvent(next.value.data);
    if (event) yield event;
  }
  throw new Error("The answer was cut off");
}
