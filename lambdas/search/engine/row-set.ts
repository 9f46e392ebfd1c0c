/** One bit a row. */
export type RowSet = Uint32Array;

export function rowSetLength(rowCount: number): number {
  return Math.ceil(rowCount / 32);
}

export function allRows(rowCount: number): RowSet {
  const set = new Uint32Array(rowSetLength(rowCount)).fill(0xffffffff);
  if (rowCount % 32) set[set.length - 1] = 2 ** (rowCount % 32) - 1;
  return set;
}

export function addRow(set: RowSet, row: number): void {
  set[row >>> 5] = (set[row >>> 5] ?? 0) | (1 << row);
}

export function removeRow(set: RowSet, row: number): void {
  set[row >>> 5] = (set[row >>> 5] ?? 0) & ~(1 << row);
}

export function flipRow(set: RowSet, row: number): void {
  set[row >>> 5] = (set[row >>> 5] ?? 0) ^ (1 << row);
}

export function addAll(set: RowSet, other: RowSet): void {
  for (let i = 0; i < set.length; i++) set[i] = (set[i] ?? 0) | (other[i] ?? 0);
}

export function keepOnly(set: RowSet, other: RowSet): void {
  for (let i = 0; i < set.length; i++) set[i] = (set[i] ?? 0) & (other[i] ?? 0);
}

export function removeAll(set: RowSet, other: RowSet): void {
  for (let i = 0; i < set.length; i++) set[i] = (set[i] ?? 0) & ~(other[i] ?? 0);
}

export function flipAll(set: RowSet, other: RowSet): void {
  for (let i = 0; i < set.length; i++) set[i] = (set[i] ?? 0) ^ (other[i] ?? 0);
}

export function countRows(set: RowSet): number {
  let count = 0;
  for (let i = 0; i < set.length; i++) {
    const bits = set[i] ?? 0;
    const pairs = bits - ((bits >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** The first row at or after `from`, or -1. */
export function nextRow(set: RowSet, from: number): number {
  for (let i = from >>> 5, mask = -1 << from; i < set.length; i++, mask = -1) {
    const bits = (set[i] ?? 0) & mask;
    if (bits !== 0) return i * 32 + 31 - Math.clz32(bits & -bits);
  }
  return -1;
}

/** In ascending order. */
export function listRows(set: RowSet): Uint32Array {
  const rows = new Uint32Array(countRows(set));
  let count = 0;
  for (let i = 0; i < set.length; i++) {
    for (let bits = (set[i] ?? 0) | 0; bits !== 0; bits &= bits - 1) {
      rows[count++] = i * 32 + 31 - Math.clz32(bits & -bits);
    }
  }
  return rows;
}
