import { useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import type { BuyerConversation } from "#domain/sale/conversation.ts";
import { type Booking, isOver, type Period, shortWhenOf } from "#domain/sale/viewings.ts";
import { TimeDialog } from "#web/shared/sale/time-dialog.tsx";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { BuyerCalls } from "./calls.ts";
import { ViewingList } from "./viewing-list.tsx";

type Props = { conversation: BuyerConversation; calls: BuyerCalls };
type Choice = { key: string; period: Period; booking: Booking };

function TimePicker({ conversation: { times, open_homes, viewings }, calls }: Props): ReactNode {
  const [pickedKey, setPickedKey] = useState<string>();
  const { mutate, isPending } = useMutation({
    mutationFn: calls.book,
    onSuccess: () => toast.success("Viewing booked", "We have emailed you a calendar entry."),
    onError: (error) => toast.error("Not booked", error.message),
  });
  const isBooked = ({ start_time }: Period): boolean =>
    viewings.some((one) => one.kind === "open_home" && one.start_time === start_time);
  const groups: Record<string, Choice[]> = {
    "Private viewings": times.map((period) => ({
      key: `time ${period.id}`,
      period,
      booking: { time_id: period.id },
    })),
    "Open homes": open_homes
      .filter((period) => !isBooked(period))
      .map((period) => ({ key: period.id, period, booking: { open_home_id: period.id } })),
  };
  const choices = Object.values(groups).flat();
  if (choices.length === 0) return null;
  const picked = choices.find(({ key }) => key === pickedKey);
  const isMove =
    picked?.booking.time_id && viewings.some((one) => one.kind === "private" && !isOver(one));

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (picked && !isPending) mutate(picked.booking);
  }

  return (
    <form className="grid gap-3" onSubmit={submit}>
      {Object.entries(groups).map(
        ([legend, group]) =>
          group.length > 0 && (
            <fieldset key={legend} className="min-w-0">
              <legend className="font-semibold text-sm">{legend}</legend>
              {group.map(({ key, period }) => (
                <Checkbox
                  key={key}
                  type="radio"
                  name="time"
                  label={shortWhenOf(period)}
                  checked={key === pickedKey}
                  onChange={() => setPickedKey(key)}
                />
              ))}
            </fieldset>
          ),
      )}
      <Button type="submit" disabled={!picked} busy={isPending}>
        {isMove ? "Move my viewing to this time" : "Book this time"}
      </Button>
    </form>
  );
}

export function BuyerViewings({ conversation, calls }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { viewings, takes_viewings, times, open_homes } = conversation;
  const hasTimes = times.length + open_homes.length + viewings.length > 0;
  return (
    <Panel id="viewings" title="Viewings">
      <ViewingList side="buyer" viewings={viewings} calls={calls} />
      <TimePicker conversation={conversation} calls={calls} />
      {takes_viewings ? (
        <div className="grid gap-3">
          <PanelNote>
            {hasTimes ? "Times are New Zealand's." : "The seller has no times on offer."}
          </PanelNote>
          <Button variant="secondary" onClick={() => setAsking(true)}>
            Ask for {hasTimes ? "another" : "a"} time
          </Button>
        </div>
      ) : (
        <PanelNote>Viewings cannot be booked.</PanelNote>
      )}
      <TimeDialog
        open={isAsking}
        onOpenChange={setAsking}
        title="Ask for a time"
        description="It is booked once the seller agrees."
        submitLabel="Ask the seller"
        onSubmit={([{ start_time }]) => calls.book({ start_time })}
      />
    </Panel>
  );
}
