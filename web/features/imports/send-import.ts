import { formatBytes, LIMITS } from "#domain/limits.ts";
import type { Choice, ColumnMatches, ImportReport } from "#domain/routes/imports.ts";
import { api } from "#web/shared/api/api.ts";

export type ChosenFile = { name: string; bytes: ArrayBuffer; matches: ColumnMatches };
/** The member's answer to each questioned row that they confirmed. */
export type Answers = ReadonlyMap<number, Choice>;
type Part = { dryRun: boolean; maxRows?: number; confirm?: string };

/** Each step sends the whole file again, so we use just enough steps to show progress. */
const MOST_STEPS = 8;
const FEWEST_ROWS_A_STEP = 100;
/** The answers travel in the URL, which CloudFront limits to 8 KB. */
const MOST_ANSWERS_A_STEP = 60;

export function rowsHandled({ rows, rejected }: ImportReport): number {
  return rows.length + rejected.length;
}

function withTotals(report: ImportReport): ImportReport {
  const count = (wanted: string): number =>
    report.rows.filter(({ action }) => action === wanted).length;
  return {
    ...report,
    created: count("created"),
    updated: count("updated"),
    unchanged: count("unchanged"),
  };
}

/** A copy, so that what is imported is what was previewed, even if the file is saved again. */
export async function readChosenFile(file: File): Promise<ChosenFile> {
  if (file.size <= LIMITS.importBytes)
    return { name: file.name, bytes: await file.arrayBuffer(), matches: {} };
  throw new Error(
    `The file is larger than the limit of ${formatBytes(LIMITS.importBytes)}. Split it and import each part.`,
  );
}

/** Sends the file to go on from `earlier`, and adds the answer to it. */
async function sendPart(
  file: ChosenFile,
  part: Part,
  earlier?: ImportReport,
): Promise<ImportReport> {
  const columns = Object.keys(file.matches).length > 0 ? JSON.stringify(file.matches) : undefined;
  const later = await api("POST /api/me/imports", {
    query: { ...part, columns, fromRow: earlier?.next_row, startedAt: earlier?.started_at },
    rawBody: file.bytes,
    headers: { "content-type": "application/octet-stream" },
  });
  if (!earlier) return later;
  return withTotals({
    ...later,
    rows: [...earlier.rows, ...later.rows],
    rejected: [...earlier.rejected, ...later.rejected],
    warnings: [...earlier.warnings, ...later.warnings],
  });
}

export async function previewImport(file: ChosenFile): Promise<ImportReport> {
  let report = await sendPart(file, { dryRun: true });
  while (report.next_row !== null) report = await sendPart(file, { dryRun: true }, report);
  return report;
}

function nextPart(preview: ImportReport, answers: Answers, fromRow: number): Part {
  const step = Math.max(FEWEST_ROWS_A_STEP, Math.ceil(preview.total_rows / MOST_STEPS));
  const rows = [...preview.rows, ...preview.rejected]
    .map(({ row }) => row)
    .filter((row) => row >= fromRow)
    .sort((a, b) => a - b)
    .slice(0, step);
  const end = rows.filter((row) => answers.has(row))[MOST_ANSWERS_A_STEP] ?? Infinity;
  const taken = rows.filter((row) => row < end);
  const confirm = taken.flatMap((row) => answers.get(row)?.confirm ?? []).join();
  return { dryRun: false, maxRows: taken.length, confirm: confirm || undefined };
}

/** A step whose answer was lost did its work, and its rows are unchanged when it is sent again. */
function withLostWork(report: ImportReport, preview: ImportReport, answers: Answers): ImportReport {
  const planned = new Map(preview.rows.map((row) => [row.row, row]));
  const rows = report.rows.map((done): typeof done => {
    if (done.action !== "unchanged") return done;
    const answer = answers.get(done.row);
    if (!answer) return { ...(planned.get(done.row) ?? done), id: done.id };
    return {
      ...done,
      action: answer.listing ? "updated" : "created",
      differences: answer.differences,
    };
  });
  return withTotals({ ...report, rows });
}

type Running = {
  preview: ImportReport;
  answers: Answers;
  /** Set after a failure: what had been answered by then. */
  resuming?: { report?: ImportReport };
  onProgress: (report: ImportReport) => void;
};

export async function runImport(file: ChosenFile, running: Running): Promise<ImportReport> {
  const { preview, answers, resuming, onProgress } = running;
  let report = resuming?.report;
  do {
    report = await sendPart(file, nextPart(preview, answers, report?.next_row ?? 0), report);
    onProgress(report);
  } while (report.next_row !== null);
  return resuming ? withLostWork(report, preview, answers) : report;
}
