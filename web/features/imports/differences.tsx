import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { isFieldName, LISTING_FIELDS } from "#domain/listings/fields.ts";
import { optionLabel } from "#domain/listings/options.ts";
import type { Difference } from "#domain/routes/imports.ts";
import { formatArea, formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate, formatNzTime, isEndOfDay } from "#domain/time/nz-time.ts";
import { fieldName } from "./field-names.ts";

function valueText(field: string, value: Difference["from"]): string {
  const kind = isFieldName(field) && LISTING_FIELDS[field].kind;
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") {
    if (kind === "dollars") return formatDollars(value);
    return kind === "area" ? formatArea(value) : String(value);
  }
  if (kind === "time")
    return formatNzDate(value) + (isEndOfDay(value) ? "" : `, ${formatNzTime(value)}`);
  return kind === "choice" ? optionLabel(value) : value;
}

export function Differences({ differences }: { differences: Difference[] }): ReactNode {
  // The method of sale says the same as `auction`, and a pin follows its suburb.
  const hasMoved = differences.some(({ field }) => field === "suburb");
  const implied = hasMoved ? ["auction", "lat", "lng"] : ["auction"];
  const shown = differences.filter(({ field }) => !implied.includes(field));
  if (shown.length === 0) return null;
  return (
    <dl className="mt-1.5 grid grid-cols-[5.5rem_1fr] gap-x-3 gap-y-1 text-sm sm:grid-cols-[8rem_1fr]">
      {shown.map(({ field, from, to }) => (
        <div key={field} className="contents">
          <dt className="text-muted">{fieldName(field)}</dt>
          <dd className="wrap-anywhere flex flex-wrap items-baseline gap-x-2 whitespace-pre-line">
            <span className="text-muted">{valueText(field, from)}</span>
            <ArrowRight aria-hidden className="size-3.5 shrink-0 translate-y-0.5 text-muted" />
            <span className="sr-only"> becomes </span>
            <span className="font-semibold">{valueText(field, to)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
