import { Unzip, UnzipInflate } from "fflate";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";

/** Each step can unpack to about a thousand times this, before the total is checked. */
const STEP_BYTES = 8192;

/** A workbook's XML parts, by path. It counts what comes out, as a zip's stated sizes can be false. */
export function unpackXml(bytes: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  const zip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LIMITS.importUnpackedBytes) {
        throw new Problem(
          413,
          `The workbook unpacks to more than the limit of ${formatBytes(LIMITS.importUnpackedBytes)}.`,
        );
      }
      chunks.push(chunk);
      if (isLast) parts.set(file.name.replaceAll("\\", "/").toLowerCase(), Buffer.concat(chunks));
    };
    if (/\.(xml|rels)$/i.test(file.name)) file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}
