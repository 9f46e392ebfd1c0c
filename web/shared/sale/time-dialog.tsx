import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import type { NewTime } from "#domain/sale/viewings.ts";
import { isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { formatNzTime, isSmallHours, nzDay } from "#domain/time/nz-time.ts";
import { fromWallTime } from "#domain/time/wall-time.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { SubmitOrCancel } from "#web/shared/forms/submit-or-cancel.tsx";
import { Dialog, type DialogProps } from "#web/ui/dialog.tsx";
import { Field, Select } from "#web/ui/field.tsx";

const LENGTHS = [15, 20, 30, 45, 60];
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

const formSchema = z
  .object({
    date: z.string().min(1, "Choose a date"),
    time: z.string().min(1, "Choose a time"),
    minutes: z.string().transform(Number),
    count: z.string().transform(Number),
  })
  .transform(({ minutes, count, ...wall }, { addIssue }): [NewTime, ...NewTime[]] => {
    const first = fromWallTime(wall);
    if (!first) {
      const message = "New Zealand has no such time. Check the year, and daylight saving.";
      addIssue({ code: "custom", path: ["time"], message });
      return z.NEVER;
    }
    const later = Array.from({ length: count - 1 }, (_, before) => ({
      start_time: isoAfter((before + 1) * minutes * MINUTE_MS, first),
      minutes,
    }));
    return [{ start_time: first, minutes }, ...later];
  });

type TimeDialogProps = Pick<DialogProps, "open" | "onOpenChange" | "title" | "description"> & {
  /** What is asked for besides the start. */
  asks?: ("minutes" | "count")[];
  submitLabel: string;
  onSubmit: (times: [NewTime, ...NewTime[]]) => Promise<unknown>;
};

/** Asks for a time in New Zealand, wherever the browser is. */
export function TimeDialog({
  asks = [],
  submitLabel,
  onSubmit,
  ...dialog
}: TimeDialogProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(formSchema),
    defaultValues: { date: "", time: "", minutes: "30", count: "1" },
  });
  const close = (): void => dialog.onOpenChange(false);
  return (
    <Dialog {...dialog}>
      <CheckedForm
        form={form}
        onSubmit={(times) => onSubmit(times).then(close)}
        doubt={([{ start_time }]) =>
          isSmallHours(start_time) ? `The viewing starts at ${formatNzTime(start_time)}.` : null
        }
        explain={(error) => errorMessage(error, "Failed to save the time. Please try again.")}
      >
        <div className="grid grid-cols-1 gap-4 min-[22rem]:grid-cols-2">
          <TextField required name="date" label="Date" type="date" min={nzDay(new Date())} />
          <TextField required name="time" label="Time (NZ)" type="time" />
          {asks.includes("minutes") && (
            <Field label="Length">
              <Select {...form.register("minutes")}>
                {LENGTHS.map((minutes) => (
                  <option key={minutes} value={minutes}>
                    {minutes} minutes
                  </option>
                ))}
              </Select>
            </Field>
          )}
          {asks.includes("count") && (
            <Field label="Times in a row">
              <Select {...form.register("count")}>
                {COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </Select>
            </Field>
          )}
        </div>
        <SubmitOrCancel label={submitLabel} onCancel={close} />
      </CheckedForm>
    </Dialog>
  );
}
