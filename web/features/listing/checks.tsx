import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { CHECK_LABELS } from "#domain/trust/check-words.ts";
import type { Check } from "#domain/trust/checks.ts";

/** Exactly what was checked, so that a buyer reads no more into it. */
const MEANINGS: Record<Check["kind"], (date: string) => string> = {
  address: (date) =>
    `On ${date}, the seller entered a code that we posted to this address. This does not prove who owns the home.`,
  licence: (date) =>
    `On ${date}, we found this agent's licence in the Real Estate Authority's public register.`,
};

export function Checks({ checks }: { checks: Check[] }): ReactNode {
  if (checks.length === 0) return null;
  return (
    <ul aria-label="What we checked" className="grid gap-3 border-t p-5 text-sm">
      {checks.map(({ kind, at }) => (
        <li key={kind} className="flex gap-2.5">
          <CircleCheck aria-hidden className="size-5 shrink-0 text-bush-600" />
          <p className="text-muted">
            <strong className="block font-semibold text-ink">{CHECK_LABELS[kind]}</strong>{" "}
            {MEANINGS[kind](formatNzDate(at))}
          </p>
        </li>
      ))}
    </ul>
  );
}
