import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatNzDate, formatNzTime } from "#domain/time/nz-time.ts";

export function When({ at, className }: { at: string; className?: string }): ReactNode {
  return (
    <time dateTime={at} className={clsx("text-muted text-sm", className)}>
      {formatNzDate(at)}, {formatNzTime(at)}
    </time>
  );
}
