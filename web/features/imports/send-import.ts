import { formatBytes, LIMITS } from "#domain/limits.ts";
import type { ImportReport } from "#domain/routes/imports.ts";
import { api } from "#web/shared/api/api.ts";

type Options = { dryRun: boolean; maxRows?: number; onProgress?: (report: ImportReport) => void };

export function rowsHandled({ rows, rejected }: ImportReport): number {
  return rows.length + rejected.length;
}

function joined(earlier: ImportReport, later: ImportReport): ImportReport {
  return {
    ...later,
    created: earlier.created + later.created,
    updated: earlier.updated + later.updated,
    unchanged: earlier.unchanged + later.unchanged,
    rows: [...earlier.rows, ...later.rows],
    rejected: [...earlier.rejected, ...later.rejected],
  };
}

/** A copy, so that what is imported is what was previewed, even if the file is saved again. */
export async function readChosenFile(file: File): Promise<ArrayBuffer> {
  if (file.size <= LIMITS.importBytes) return file.arrayBuffer();
  throw new Error(
    `The file is larger than the limit of ${formatBytes(LIMITS.importBytes)}. Split it and import each part.`,
  );
}

/** Sends the file until every row has been handled, and adds up the answers. */
export async function sendImport(
  bytes: ArrayBuffer,
  options: Options,
  earlier?: ImportReport,
): Promise<ImportReport> {
  const { dryRun, maxRows, onProgress } = options;
  const part = await api("POST /api/me/imports", {
    query: { dryRun, maxRows, fromRow: earlier?.next_row },
    rawBody: bytes,
    headers: { "content-type": "application/octet-stream" },
  });
  const report = earlier ? joined(earlier, part) : part;
  onProgress?.(report);
  return report.next_row === null ? report : sendImport(bytes, options, report);
}
