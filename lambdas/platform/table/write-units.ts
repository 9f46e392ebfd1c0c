const BYTES_PER_UNIT = 1024;

let written = 0;

/** DynamoDB charges a unit for each KB of the larger of the new item and the one that it replaces. */
export function countWrite(item?: object, replaced?: object): void {
  const sizes = [item, replaced].map((each) => Buffer.byteLength(JSON.stringify(each ?? {})));
  written += Math.ceil(Math.max(...sizes) / BYTES_PER_UNIT);
}

/** About how many write units this process has used so far. */
export function unitsWritten(): number {
  return written;
}
