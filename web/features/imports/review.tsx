import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ImportReport } from "#domain/routes/imports.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { ColumnMap } from "./column-map.tsx";
import { Rows, Totals } from "./report.tsx";
import { rowsHandled, sendImport } from "./send-import.ts";

export type Preview = { name: string; bytes: ArrayBuffer; report: ImportReport };

/** Each step sends the whole file again, so we use just enough steps to show progress. */
const MOST_STEPS = 8;
const FEWEST_ROWS_A_STEP = 100;

function takeFocus(heading: HTMLHeadingElement | null): void {
  heading?.focus();
}

export function Review({ preview, onReset }: { preview: Preview; onReset: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const [progress, setProgress] = useState<ImportReport>();
  const { total_rows, created, updated, notes, columns } = preview.report;
  const maxRows = Math.max(FEWEST_ROWS_A_STEP, Math.ceil(total_rows / MOST_STEPS));
  const run = useMutation({
    mutationFn: () =>
      sendImport(preview.bytes, { dryRun: false, maxRows, onProgress: setProgress }, progress),
    onSettled: () => void queryClient.invalidateQueries(),
  });
  const report = run.data ?? preview.report;
  const handled = progress ? rowsHandled(progress) : 0;
  const writes = created + updated;

  return (
    <div className="space-y-4">
      <h2
        key={String(run.isSuccess)}
        ref={takeFocus}
        tabIndex={-1}
        className="wrap-anywhere text-2xl outline-none"
      >
        {run.isSuccess ? "Imported" : "Preview of"} {preview.name}
      </h2>
      <Totals report={report} isDone={run.isSuccess} />
      {notes.map((note) => (
        <p key={note} className="rounded-base bg-gold-50 p-4 text-gold-800 text-sm">
          {note}
        </p>
      ))}
      {run.isPending && (
        <label className="block font-medium text-sm">
          Importing: {formatNumber(handled)} of {formatNumber(total_rows)}. Keep this page open.
          <progress
            className="mt-1 block h-3 w-full accent-bush-700"
            value={handled}
            max={total_rows}
          />
        </label>
      )}
      {run.isError && (
        <p role="alert" className="rounded-base bg-accent-50 p-4 text-accent-700 text-sm">
          The import stopped. {run.error.message} What went in is kept, and going on makes no
          duplicates.
        </p>
      )}
      <div className="flex flex-wrap items-center gap-3">
        {run.isSuccess && <LinkButton to="/dashboard/properties">View My Properties</LinkButton>}
        {!run.isSuccess && writes > 0 && (
          <Button busy={run.isPending} onClick={() => run.mutate()}>
            {run.isError
              ? "Go on"
              : `Import ${formatNumber(writes)} ${writes === 1 ? "listing" : "listings"}`}
          </Button>
        )}
        <Button variant="secondary" disabled={run.isPending} onClick={onReset}>
          Choose another file
        </Button>
        {writes === 0 && <p className="text-muted text-sm">This file would change nothing.</p>}
      </div>
      {!run.isSuccess && <ColumnMap columns={columns} />}
      <Rows report={report} isDone={run.isSuccess} />
    </div>
  );
}
