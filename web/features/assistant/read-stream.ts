import { type ChatEvent, STREAM_END } from "#domain/assistant/chat.ts";

/** A network chunk can end anywhere, even inside a character. */
async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

function parseEvent(data: string): ChatEvent | null {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}

/** Passes over lines that it cannot read, and throws where the stream stops before its end. */
export async function* readStream(body: ReadableStream<Uint8Array>): AsyncGenerator<ChatEvent> {
  for await (const line of linesOf(body)) {
    if (!line.startsWith("data:")) continue;
    const data = line.slice("data:".length).trim();
    if (data === STREAM_END) return;
    const event = parseEvent(data);
    if (event) yield event;
  }
  throw new Error("The answer was cut off");
}
