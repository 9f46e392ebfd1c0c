import { clsx } from "clsx";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { CHECK_LABELS } from "#domain/trust/check-words.ts";
import type { Check } from "#domain/trust/checks.ts";

export function CheckMarks({
  checks,
  className,
}: {
  checks: Check[];
  className?: string;
}): ReactNode {
  if (checks.length === 0) return null;
  return (
    <span className={clsx("flex flex-wrap gap-x-3 font-medium text-bush-700 text-xs", className)}>
      {checks.map(({ kind }) => (
        <span key={kind} className="flex items-center gap-1">
          <CircleCheck aria-hidden className="size-3.5" />
          {CHECK_LABELS[kind]}
        </span>
      ))}
    </span>
  );
}
