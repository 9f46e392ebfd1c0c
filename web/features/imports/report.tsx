import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { listingPath } from "#domain/listings/text.ts";
import type { ImportReport } from "#domain/routes/imports.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { fieldName } from "./field-names.ts";

type Props = { report: ImportReport; isDone: boolean };
type Line = { row: number; text: ReactNode; detail?: string };

const LINES_AT_FIRST = 10;

export function Totals({ report, isDone }: Props): ReactNode {
  const totals = [
    [isDone ? "Created" : "To create", report.created],
    [isDone ? "Updated" : "To update", report.updated],
    ["Unchanged", report.unchanged],
    ["Rejected", report.rejected.length],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {totals.map(([label, count]) => (
        <Card key={label} className="p-4">
          <dt className="text-muted text-sm">{label}</dt>
          <dd
            className={clsx(
              "font-display text-3xl",
              label === "Rejected" && count > 0 && "text-accent",
            )}
          >
            {formatNumber(count)}
          </dd>
        </Card>
      ))}
    </dl>
  );
}

function Lines({ title, unit, lines }: { title: string; unit: string; lines: Line[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (lines.length === 0) return null;
  return (
    <Card as="section" aria-label={title} className="p-5">
      <h3 className="font-semibold">{title}</h3>
      <ul className="mt-1 divide-y text-sm">
        {lines.slice(0, showsAll ? undefined : LINES_AT_FIRST).map(({ row, text, detail }) => (
          <li key={row} className="flex gap-3 py-2.5">
            <span className="min-w-16 shrink-0 text-muted tabular-nums">
              {unit} {row}
            </span>
            <span className="wrap-anywhere">
              {text}
              {detail && <span className="block text-muted">{detail}</span>}
            </span>
          </li>
        ))}
      </ul>
      {lines.length > LINES_AT_FIRST && (
        <Button
          variant="secondary"
          size="sm"
          className="mt-2"
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? "Show fewer" : `Show all ${formatNumber(lines.length)}`}
        </Button>
      )}
    </Card>
  );
}

export function Rows({ report, isDone }: Props): ReactNode {
  const unit = report.format === "reaxml" ? "Record" : "Row";
  const linesOf = (wanted: "created" | "updated"): Line[] =>
    report.rows
      .filter(({ action }) => action === wanted)
      .map(({ row, id, title, address, changes }) => ({
        row,
        text: isDone ? (
          <Link className="link" to={listingPath(id)}>
            {title}
          </Link>
        ) : (
          title
        ),
        detail: [address !== title && address, changes.map(fieldName).join(", ")]
          .filter(Boolean)
          .join(" · "),
      }));
  const rejected = report.rejected.map(({ row, message }) => ({ row, text: message }));
  return (
    <>
      <Lines
        title={isDone ? "Not imported" : "Will not be imported"}
        unit={unit}
        lines={rejected}
      />
      <Lines
        title={isDone ? "Created" : "Will be created"}
        unit={unit}
        lines={linesOf("created")}
      />
      <Lines
        title={isDone ? "Updated" : "Will be updated"}
        unit={unit}
        lines={linesOf("updated")}
      />
    </>
  );
}
