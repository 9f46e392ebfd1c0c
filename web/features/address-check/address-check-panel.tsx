import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { ADDRESSEE, type AddressCheck } from "#domain/trust/letters.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { Button } from "#web/ui/button.tsx";
import { DialogActions } from "#web/ui/dialog.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { toast } from "#web/ui/toast.tsx";
import { CodeForm } from "./code-form.tsx";
import { addressCheckQuery, askForLetter } from "./queries.ts";

function wording({ state, at }: AddressCheck): [title: string, text: string] {
  if (state === "unchecked" || !at)
    return [
      "Show buyers that you get this home's mail",
      "We post a code to the home, free of charge. Once you have entered it, your listing says “Address checked”.",
    ];
  const date = formatNzDate(at);
  if (state === "requested")
    return [
      `You asked for a letter on ${date}`,
      "It is waiting to be posted. Enter its code when it arrives.",
    ];
  if (state === "posted") {
    const expiry = formatNzDate(isoAfter(LIMITS.letterDays * DAY_MS, at));
    return [`We posted your letter on ${date}`, `Enter its code before ${expiry}.`];
  }
  return [
    `Address checked on ${date}`,
    "Your listing says that you entered a code posted to this address. Changing the address ends the check.",
  ];
}

export function AddressCheckPanel({ id }: { id: string }): ReactNode {
  const { data: check, error, refetch } = useQuery(addressCheckQuery(id));
  const ask = useMutation({
    mutationFn: () => askForLetter(id),
    onError(failure) {
      toast.error("Error", errorMessage(failure, "Please try again."));
      return refetch();
    },
  });
  if (!check) {
    return error ? (
      <FailureState
        heading="h3"
        title="We could not load the check"
        error={error}
        onRetry={refetch}
      />
    ) : (
      <Loading />
    );
  }
  const { state, address, obstacle } = check;
  const [title, text] = wording(check);
  return (
    <>
      <div role="status">
        <h3 className="font-semibold">{title}</h3>
        <p className="mt-0.5 text-muted text-sm">{text}</p>
      </div>
      <figure
        aria-label="The envelope"
        className="my-4 rounded-base border border-edge border-dashed bg-ground px-5 py-4 text-sm last:mb-0"
      >
        {[ADDRESSEE, ...address].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </figure>
      {(state === "requested" || state === "posted") && <CodeForm id={id} />}
      {state === "unchecked" &&
        (obstacle ? (
          <p className="rounded-base bg-gold-50 p-3 text-gold-800 text-sm">{obstacle}</p>
        ) : (
          <>
            <p className="text-muted text-sm">
              A home is sent one letter a month, so correct the listing first if this is wrong.
            </p>
            <DialogActions>
              <Button busy={ask.isPending} onClick={() => ask.mutate()}>
                Post me a code
              </Button>
            </DialogActions>
          </>
        ))}
    </>
  );
}
