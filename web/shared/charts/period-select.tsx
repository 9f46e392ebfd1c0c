import type { ReactNode } from "react";
import { Select } from "#web/ui/field.tsx";

export const PERIODS = [7, 30, 90];
export const USUAL_PERIOD = 30;

type PeriodSelectProps = { days: number; onChange: (days: number) => void };

export function PeriodSelect({ days, onChange }: PeriodSelectProps): ReactNode {
  return (
    <Select
      aria-label="Period"
      className="w-44"
      value={days}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {PERIODS.map((period) => (
        <option key={period} value={period}>
          Last {period} days
        </option>
      ))}
    </Select>
  );
}
