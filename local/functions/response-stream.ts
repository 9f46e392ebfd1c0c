import { Writable } from "node:stream";
import { finished } from "node:stream/promises";

type Head = { statusCode?: number; headers?: Record<string, string> };

/** A piece of a streamed answer, with the status and headers that it was written under. */
export type StreamPart = Head & { bytes: Uint8Array };
export type OnPart = (part: StreamPart) => void;

type StreamingHandler = (event: unknown, stream: Writable, context: object) => Promise<void>;
export type LocalHandler = (event: unknown, context: object, onPart?: OnPart) => Promise<unknown>;

const heads = new WeakMap<Writable, Head>();

/** The result is the whole answer, for a caller that does not follow the parts. */
function streamifyResponse(handler: StreamingHandler): LocalHandler {
  return async (event, context, onPart) => {
    const chunks: Uint8Array[] = [];
    const stream = new Writable({
      write(chunk: Buffer, _, done) {
        // A small Buffer shares a pool, and all of it would be sent to the other thread. So copy
        // it.
        const bytes = new Uint8Array(chunk);
        chunks.push(bytes);
        onPart?.({ ...heads.get(stream), bytes });
        done();
      },
    });
    await handler(event, stream, context);
    await finished(stream);
    // As on Lambda, a status is lost unless something was written.
    return { ...(chunks.length > 0 && heads.get(stream)), body: Buffer.concat(chunks).toString() };
  };
}

function from(stream: Writable, head: Head): Writable {
  heads.set(stream, head);
  return stream;
}

/** Defines the global that Lambda's runtime gives to a function that streams. */
export function installResponseStreaming(): void {
  Object.assign(globalThis, { awslambda: { streamifyResponse, HttpResponseStream: { from } } });
}
