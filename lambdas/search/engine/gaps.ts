// An ascending list of numbers is stored as the gaps between them. A gap takes seven bits a byte,
// low bits first, and the high bit says that more follow.

export function gapLength(gap: number): number {
  return Math.ceil((32 - Math.clz32(gap | 1)) / 7);
}

/** Answers where the next gap goes. */
export function writeGap(bytes: Uint8Array, start: number, gap: number): number {
  let at = start;
  let rest = gap;
  for (; rest > 0x7f; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  return at + 1;
}

/** The numbers of one list among many. `starts` has where each list begins in `bytes`. */
export function readList(bytes: Uint8Array, starts: Uint32Array, list: number): Uint32Array {
  const [start = 0, end = 0] = [starts[list], starts[list + 1]];
  const numbers = new Uint32Array(end - start);
  let count = 0;
  let number = 0;
  let shift = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    number += (byte & 0x7f) << shift;
    if (byte & 0x80) {
      shift += 7;
    } else {
      numbers[count++] = number;
      shift = 0;
    }
  }
  return numbers.subarray(0, count);
}

/** Starts at 0, and ends with the sum. */
export function runningTotals(sizes: ArrayLike<number>): Uint32Array {
  const totals = new Uint32Array(sizes.length + 1);
  for (let i = 0; i < sizes.length; i++) totals[i + 1] = (totals[i] ?? 0) + (sizes[i] ?? 0);
  return totals;
}
