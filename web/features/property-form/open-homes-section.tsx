import { addDays, formatISO, nextSaturday, parseISO } from "date-fns";
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useFieldArray, useFormContext, useWatch } from "react-hook-form";
import { LIMITS } from "#domain/limits.ts";
import { comingOpenHomes } from "#domain/listings/views.ts";
import { formatNzWeekday, nzDay } from "#domain/time/nz-time.ts";
import { fromWallTime } from "#domain/time/wall-time.ts";
import { Button } from "#web/ui/button.tsx";
import { ignoreSecondClick } from "#web/ui/double-click.ts";
import { Section, TextField } from "./controls.tsx";
import type { FormValues, OpenHomeRow } from "./values.ts";

/** Next Saturday afternoon, or a week after the last one if that is still to come. */
function suggestNext(last: OpenHomeRow | undefined): OpenHomeRow {
  const today = nzDay(new Date());
  const day =
    last && last.date >= today ? addDays(parseISO(last.date), 7) : nextSaturday(parseISO(today));
  const date = Number.isNaN(day.getTime()) ? "" : formatISO(day, { representation: "date" });
  return { date, start: last?.start ?? "13:00", end: last?.end ?? "13:30", saved: null };
}

function describe({ date, start, end }: OpenHomeRow): string {
  const start_time = fromWallTime({ date, time: start });
  if (!start_time) return "";
  const openHome = { id: "", start_time, end_time: fromWallTime({ date, time: end }) };
  const hasEnded = comingOpenHomes([openHome]).length === 0;
  return hasEnded ? "Ended, so buyers do not see it" : formatNzWeekday(start_time);
}

function OpenHome({ index, onRemove }: { index: number; onRemove: () => void }): ReactNode {
  const name = `open_homes.${index}` as const;
  const row: OpenHomeRow | undefined = useWatch<FormValues, typeof name>({ name });
  return (
    <fieldset
      aria-label={`Open home ${index + 1}`}
      className="min-w-0 rounded-base border bg-ground p-3 pt-1"
    >
      <div className="flex items-center justify-between gap-2">
        <p className="font-semibold text-sm">{row && describe(row)}</p>
        <Button
          variant="ghost"
          size="icon"
          className="-mr-2"
          aria-label={`Remove open home ${index + 1}`}
          onClickCapture={ignoreSecondClick}
          onClick={onRemove}
        >
          <Trash2 aria-hidden />
        </Button>
      </div>
      <div className="grid @lg:grid-cols-3 grid-cols-2 gap-3 @max-sm:[&_input]:px-2">
        <TextField
          name={`${name}.date`}
          label="Date"
          type="date"
          className="@lg:col-span-1 col-span-2"
        />
        <TextField name={`${name}.start`} label="Starts" type="time" />
        <TextField name={`${name}.end`} label="Ends" type="time" />
      </div>
    </fieldset>
  );
}

export function OpenHomesSection(): ReactNode {
  const { getValues } = useFormContext<FormValues>();
  const { fields, append, remove } = useFieldArray<FormValues>({ name: "open_homes" });
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = fields.length >= LIMITS.openHomes;
  return (
    <Section title="Open Homes" intro="Always in New Zealand time.">
      {fields.map(({ id }, index) => (
        <OpenHome
          key={id}
          index={index}
          onRemove={() => {
            remove(index);
            addButton.current?.focus({ preventScroll: true });
          }}
        />
      ))}
      <Button
        ref={addButton}
        variant="secondary"
        className="self-start"
        disabled={isFull}
        onClick={() => append(suggestNext(getValues("open_homes").at(-1)))}
      >
        <Plus aria-hidden />
        {isFull ? `At most ${LIMITS.openHomes} open homes` : "Add open home"}
      </Button>
    </Section>
  );
}
