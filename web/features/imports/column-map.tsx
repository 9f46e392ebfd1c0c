import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ImportReport } from "#domain/routes/imports.ts";
import { Card } from "#web/ui/card.tsx";
import { fieldName } from "./field-names.ts";

export function ColumnMap({ columns }: Pick<ImportReport, "columns">): ReactNode {
  if (columns.length === 0) return null;
  const ignored = columns.filter(({ field }) => !field).map(({ header }) => header);
  const read = new Map(columns.flatMap(({ header, field }) => (field ? [[header, field]] : [])));
  return (
    <Card as="section" aria-label="Columns" className="p-5">
      <h3 className="font-semibold">How the columns were read</h3>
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
          <span className="font-semibold text-ink">Ignored:</span> {ignored.join(", ")}. To use one,
          give it a heading from the template.
        </p>
      )}
    </Card>
  );
}
