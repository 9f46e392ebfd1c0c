import { type ReactNode, useState } from "react";
import type { ImportReport } from "#domain/routes/imports.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

export type Line = { label: string; content: ReactNode };

const LINES_AT_FIRST = 10;

/** "Row 5", or "Rows 2–40, 45". */
export function rowsLabel({ format }: ImportReport, rows: number[]): string {
  const runs = rows.map((row, at) => {
    const [follows, goesOn] = [rows[at - 1] === row - 1, rows[at + 1] === row + 1];
    if (follows) return goesOn ? "" : `–${row}`;
    return at === 0 ? `${row}` : `, ${row}`;
  });
  return `${format === "reaxml" ? "Record" : "Row"}${rows.length > 1 ? "s" : ""} ${runs.join("")}`;
}

type Props = { title: string; lines: Line[]; children?: ReactNode };

export function RowList({ title, lines, children }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (lines.length === 0) return null;
  return (
    <Card as="section" aria-label={title} className="p-5">
      <h3 className="font-semibold">{title}</h3>
      {children}
      <ul className="mt-1 divide-y text-sm">
        {lines.slice(0, showsAll ? undefined : LINES_AT_FIRST).map(({ label, content }) => (
          <li key={label} className="grid gap-x-3 py-2.5 sm:grid-cols-[6rem_1fr]">
            <span className="text-muted tabular-nums">{label}</span>
            <div className="wrap-anywhere min-w-0">{content}</div>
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
