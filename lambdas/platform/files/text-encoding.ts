import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

const SAMPLE_BYTES = 512;

/** Mostly Latin text in UTF-16 has a zero in every second byte, with or without a byte order mark. */
function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length > sample.length / 3;
  if (mostlyZero(0) === mostlyZero(1)) return null;
  return mostlyZero(1) ? "utf-16le" : "utf-16be";
}

export function encodingOf(bytes: Buffer): "utf-16le" | "utf-16be" | "utf-8" | "windows-1252" {
  return utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/**
 * The text of a file saved as UTF-8, UTF-16 or Windows-1252, without its byte order mark.
 * Null where the file is not text. Node 20's own decoder misreads Windows-1252's curly quotes.
 */
export function decodeText(bytes: Buffer): string | null {
  const text = iconv.decode(bytes, encodingOf(bytes));
  return text.includes("\0") ? null : text;
}
