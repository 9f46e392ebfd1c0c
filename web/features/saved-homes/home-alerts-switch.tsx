import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { toast } from "#web/ui/toast.tsx";

const choiceQuery = queryOptions({
  queryKey: ["me", "saved-home-alerts"],
  queryFn: () => api("GET /api/me/saved-home-alerts"),
  // An unsubscribe link or another tab may have changed it.
  staleTime: 0,
  refetchOnWindowFocus: true,
});

export function HomeAlertsSwitch(): ReactNode {
  const { data, isPending } = useQuery(choiceQuery);
  const [wanted, setWanted] = useState<boolean>();
  const { mutate } = useMutation({
    // One at a time, so that the last choice is the one that is kept.
    scope: { id: "saved-home-alerts" },
    mutationFn: (alerts_on: boolean) =>
      api("PUT /api/me/saved-home-alerts", { body: { alerts_on } }),
    async onSuccess(saved) {
      await queryClient.cancelQueries(choiceQuery);
      queryClient.setQueryData(choiceQuery.queryKey, saved);
    },
    onError: ({ message }) => toast.error("Your choice was not saved", message),
  });
  return (
    <Checkbox
      className="mt-3"
      label="Email me when a saved home changes"
      hint="A price drop, a new open home, a closing date or a sale. At most one email a day."
      disabled={isPending}
      checked={wanted ?? data?.alerts_on ?? false}
      onChange={({ target: { checked } }) => {
        setWanted(checked);
        mutate(checked, { onSettled: () => setWanted(undefined) });
      }}
    />
  );
}
