import { readImportFile } from "#lambdas/imports/read-file.ts";

/** Each record of a file, as its changes or as the message that refuses it. */
export async function read(file) {
  const { records } = readImportFile(Buffer.from(file));
  return records.map((record) => record.message ?? record.changes);
}

/** What one cell under one heading changes, or the message that refuses it. */
export async function readCell(heading, cell) {
  const [record] = await read(`Address,"${heading}"\n1 Rata St,"${cell}"\n`);
  if (typeof record === "string") return record;
  const { address_line1: _, ...changes } = record;
  return changes;
}

/** The first record of a sheet with an address and one more cell, with its remarks. */
export function recordWith(heading, cell) {
  const file = `Address,"${heading}"\n1 Rata St,"${cell}"\n`;
  return readImportFile(Buffer.from(file)).records[0];
}
