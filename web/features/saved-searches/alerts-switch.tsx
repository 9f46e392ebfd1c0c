import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#web/shared/api/api.ts";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { toast } from "#web/ui/toast.tsx";
import { showChange } from "./queries.ts";

export function AlertsSwitch({ isOn }: { isOn: boolean }): ReactNode {
  const [wanted, setWanted] = useState<boolean>();
  const { mutate } = useMutation({
    // One at a time, so that the last choice is the one that is kept.
    scope: { id: "alerts" },
    mutationFn: (alerts_on: boolean) => api("PUT /api/me/alerts", { body: { alerts_on } }),
    onSuccess: (saved) => showChange(() => saved),
    onError: ({ message }) => toast.error("Your choice was not saved", message),
  });
  return (
    <Checkbox
      label="Email me new matches and price drops"
      hint="One email in the morning for all your searches, and none when there is nothing new."
      checked={wanted ?? isOn}
      onChange={({ target: { checked } }) => {
        setWanted(checked);
        mutate(checked, { onSettled: () => setWanted(undefined) });
      }}
    />
  );
}
