import type { ReactNode } from "react";
import { formatNzDate, formatNzTime } from "#domain/time/nz-time.ts";

export function When({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} className="text-muted text-sm">
      {formatNzDate(at)}, {formatNzTime(at)}
    </time>
  );
}
