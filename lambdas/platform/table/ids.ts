import { createHash } from "node:crypto";

/** A UUID (version 8) that is the same for the same parts, which makes a write safe to repeat. */
export function derivedId(...parts: (string | null)[]): string {
  const hex = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}
