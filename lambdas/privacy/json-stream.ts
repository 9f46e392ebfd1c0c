const INDENT = "  ";

function isStreamed(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

/**
 * Indented JSON, in pieces. A field of `fields` may be an async iterable, which is written as a list
 * without ever being held whole.
 */
export async function* jsonPieces(fields: Record<string, unknown>): AsyncGenerator<string> {
  const text = (value: unknown, depth: number): string =>
    JSON.stringify(value ?? null, null, INDENT).replaceAll("\n", `\n${INDENT.repeat(depth)}`);

  yield "{";
  for (const [position, [name, value]] of Object.entries(fields).entries()) {
    yield `${position > 0 ? "," : ""}\n${INDENT}${JSON.stringify(name)}: `;
    if (!isStreamed(value)) {
      yield text(value, 1);
      continue;
    }
    let count = 0;
    for await (const entry of value) {
      yield `${count++ > 0 ? "," : "["}\n${INDENT.repeat(2)}${text(entry, 2)}`;
    }
    yield count > 0 ? `\n${INDENT}]` : "[]";
  }
  yield "\n}";
}
