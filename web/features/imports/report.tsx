import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { listingPath } from "#domain/listings/text.ts";
import { groupBy } from "#domain/places/place.ts";
import type { ImportReport } from "#domain/routes/imports.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Card } from "#web/ui/card.tsx";
import { Differences } from "./differences.tsx";
import { type Line, RowList, rowsLabel } from "./row-list.tsx";
import type { Answers } from "./send-import.ts";

type Props = { report: ImportReport; isDone: boolean; answers: Answers };

function warningsOf({ report, isDone, answers }: Props): ImportReport["warnings"] {
  const confirmed = (isDone ? [] : [...answers]).flatMap(([row, { warnings }]) =>
    warnings.map((message) => ({ row, message })),
  );
  return [...report.warnings, ...confirmed].sort((a, b) => a.row - b.row);
}

/** In a preview, a confirmed row counts as what it will do. */
export function Totals({ report, isDone, answers }: Props): ReactNode {
  const confirmed = isDone ? [] : [...answers.values()];
  const updates = confirmed.filter(({ listing }) => listing).length;
  const questioned = report.rejected.filter(({ choices }) => choices).length;
  const totals = [
    [isDone ? "Created" : "To create", report.created + confirmed.length - updates],
    [isDone ? "Updated" : "To update", report.updated + updates],
    ["Unchanged", report.unchanged],
    [isDone ? "Left out" : "To check", questioned - confirmed.length, "text-gold-800"],
    ["Rejected", report.rejected.length - questioned, "text-accent"],
    ["Warnings", warningsOf({ report, isDone, answers }).length, "text-gold-800"],
  ] as const;
  return (
    <dl className="grid grid-cols-3 gap-2 md:grid-cols-6 md:gap-3">
      {totals.map(([label, count, tone]) => (
        <Card key={label} className="p-3 md:p-4">
          <dt className="text-muted text-sm">{label}</dt>
          <dd className={clsx("font-display text-3xl", count > 0 && tone)}>
            {formatNumber(count)}
          </dd>
        </Card>
      ))}
    </dl>
  );
}

/** Rows with the same remarks share a line, so that one cause does not bury the others. */
function remarkLines(report: ImportReport, remarks: ImportReport["warnings"]): Line[] {
  const byMessage = [...groupBy(remarks, ({ message }) => message)];
  const byRows = groupBy(byMessage, ([, group]) =>
    rowsLabel(
      report,
      group.map(({ row }) => row),
    ),
  );
  return [...byRows].map(([label, messages]) => ({
    label,
    content: messages.map(([message]) => <p key={message}>{message}</p>),
  }));
}

export function Rows({ report, isDone, answers }: Props): ReactNode {
  const linesOf = (wanted: "created" | "updated"): Line[] =>
    report.rows
      .filter(({ action }) => action === wanted)
      .map(({ row, id, title, address, summary, differences }) => ({
        label: rowsLabel(report, [row]),
        content: (
          <>
            {isDone ? (
              <Link className="link" to={listingPath(id)}>
                {title}
              </Link>
            ) : (
              <span className="font-medium">{title}</span>
            )}
            {address !== title && <span className="block text-muted">{address}</span>}
            {wanted === "created" && <span className="block text-muted">{summary}</span>}
            <Differences differences={differences} />
          </>
        ),
      }));
  const rejected = report.rejected.filter(({ choices }) => isDone || !choices);
  return (
    <>
      <RowList
        title={isDone ? "Not imported" : "Will not be imported"}
        lines={remarkLines(report, rejected)}
      />
      <RowList
        title="Warnings"
        lines={remarkLines(report, warningsOf({ report, isDone, answers }))}
      >
        <p className="mt-1 text-muted text-sm">These rows {isDone ? "went" : "still go"} in.</p>
      </RowList>
      <RowList title={isDone ? "Updated" : "Will be updated"} lines={linesOf("updated")} />
      <RowList title={isDone ? "Created" : "Will be created"} lines={linesOf("created")} />
    </>
  );
}
