import type { ReactNode } from "react";
import { type DayFigures, dayLabel, type Series } from "./days.ts";

type DailyTableProps<Name extends string> = { columns: Series<Name>[]; days: DayFigures<Name>[] };

/** The charts' figures, for those who cannot see or hover over a bar. */
export function DailyTable<Name extends string>({
  columns,
  days,
}: DailyTableProps<Name>): ReactNode {
  return (
    <details>
      <summary className="link w-fit py-1 text-sm">Show as a table</summary>
      <table className="mt-2 w-full text-right text-xs tabular-nums sm:text-sm [&_tr>*]:py-1.5 [&_tr]:border-b">
        <thead>
          <tr>
            <th scope="col" className="text-left">
              Day
            </th>
            {columns.map(({ label }) => (
              <th key={label} scope="col" className="pl-1 max-sm:font-medium">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.toReversed().map((day) => (
            <tr key={day.day}>
              <th scope="row" className="whitespace-nowrap text-left font-normal">
                {dayLabel(day.day)}
              </th>
              {columns.map(({ name, format }) => (
                <td key={name}>{format(day[name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
