import type { ConverseStreamOutput } from "@aws-sdk/client-bedrock-runtime";
import { EventStreamCodec } from "@smithy/core/event-streams";

const codec = new EventStreamCodec(
  (bytes: Uint8Array | string) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

function frame(kind: "event" | "exception", name: string, payload: unknown): Uint8Array {
  const header = (value: string) => ({ type: "string" as const, value });
  const json = JSON.stringify(payload, (_, value) =>
    value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value,
  );
  return codec.encode({
    headers: {
      ":message-type": header(kind),
      [`:${kind}-type`]: header(name),
      ":content-type": header("application/json"),
    },
    body: Buffer.from(json),
  });
}

export function eventFrame(event: ConverseStreamOutput): Uint8Array {
  const [name = "", payload] = Object.entries(event)[0] ?? [];
  return frame("event", name, payload);
}

/** Within a stream, `ThrottlingException` is called `throttlingException`. */
export function exceptionFrame({ name, message }: Error): Uint8Array {
  return frame("exception", name.charAt(0).toLowerCase() + name.slice(1), { message });
}
