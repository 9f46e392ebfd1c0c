import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { COLUMN_FIELDS } from "#domain/listings/import-columns.ts";
import type { ColumnMatches, ReportedColumn } from "#domain/routes/imports.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Select } from "#web/ui/field.tsx";
import { fieldName } from "./field-names.ts";

type Props = {
  columns: ReportedColumn[];
  matches: ColumnMatches;
  onMatch: (matches: ColumnMatches) => void;
};

const OPTIONS = COLUMN_FIELDS.map((field) => ({ field, name: fieldName(field) })).sort((a, b) =>
  a.name.localeCompare(b.name),
);
/** These can take several columns. */
const LISTS = ["images", "floor_plans", "highlights", "open_homes"];

function Matcher({ columns, matches, onMatch }: Props): ReactNode {
  function match(header: string, field: string | null): void {
    const isTaken = (other: string | null): boolean =>
      other !== null && other === field && !LISTS.includes(other);
    const kept = Object.entries(matches).map(([key, old]) => [key, isTaken(old) ? null : old]);
    onMatch({ ...Object.fromEntries(kept), [header]: field });
  }
  const distinct = new Map(columns.map((column) => [column.header, column]));
  return (
    <>
      <p className="mt-1 text-muted text-sm">
        Say what each column holds. Once you import, we remember it for files with these headings.
      </p>
      <ul className="mt-2 divide-y text-sm">
        {[...distinct.values()].map(({ header, field, examples }) => (
          <li
            key={header}
            className="grid items-center gap-x-4 gap-y-2 py-3 sm:grid-cols-[1fr_15rem]"
          >
            <div className="min-w-0">
              <p className="wrap-anywhere font-semibold">{header}</p>
              <p className="wrap-anywhere line-clamp-2 text-muted">
                {examples.filter(Boolean).join("  ·  ") || "Empty in the first rows"}
              </p>
            </div>
            <Select
              aria-label={`${header} holds`}
              value={(Object.hasOwn(matches, header) ? matches[header] : field) ?? ""}
              onChange={({ target }) => match(header, target.value || null)}
            >
              <option value="">Ignore this column</option>
              {OPTIONS.map((option) => (
                <option key={option.field} value={option.field}>
                  {option.name}
                </option>
              ))}
            </Select>
          </li>
        ))}
      </ul>
    </>
  );
}

function Summary({ columns }: Pick<Props, "columns">): ReactNode {
  const ignored = columns.filter(({ field }) => !field).map(({ header }) => header);
  const read = new Map(columns.flatMap(({ header, field }) => (field ? [[header, field]] : [])));
  return (
    <>
      <ul className="mt-3 grid gap-x-6 gap-y-2 text-sm sm:grid-cols-2 xl:grid-cols-3">
        {[...read].map(([header, field]) => (
          <li key={header} className="flex items-center gap-2">
            <span className="wrap-anywhere rounded-base bg-sunken px-2 py-0.5">{header}</span>
            <ArrowRight aria-hidden className="size-4 shrink-0 text-muted" />
            <span className="sr-only"> became </span>
            <span className="font-medium">{fieldName(field)}</span>
          </li>
        ))}
      </ul>
      {ignored.length > 0 && (
        <p className="wrap-anywhere mt-4 border-t pt-3 text-muted text-sm">
          <span className="font-semibold text-ink">Ignored:</span> {ignored.join(", ")}
        </p>
      )}
    </>
  );
}

export function ColumnMap({ startsOpen, ...props }: Props & { startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  if (props.columns.length === 0) return null;
  return (
    <Card as="section" aria-label="Columns" className="p-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-semibold">How the columns were read</h3>
        <Button
          variant="secondary"
          size="sm"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? "Done matching" : "Match columns"}
        </Button>
      </div>
      {isOpen ? <Matcher {...props} /> : <Summary columns={props.columns} />}
    </Card>
  );
}
