import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useReducer } from "react";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { useSession } from "#web/shared/session/session.ts";
import { toast } from "#web/ui/toast.tsx";

const settingsQuery = queryOptions({
  queryKey: ["me", "settings"],
  queryFn: () => api("GET /api/me/settings"),
  retry: false,
  retryOnMount: false,
  gcTime: Infinity,
});

type DemoPreference = { isShown: boolean; isKnown: boolean; setShown: (isShown: boolean) => void };

/**
 * Whether to show demo listings. They show for visitors, and if a member's setting fails to load.
 */
export function useDemoPreference(): DemoPreference {
  const { user } = useSession();
  const { data, isPending } = useQuery({ ...settingsQuery, enabled: user !== null });
  const save = useMutation({
    // One at a time, so that the last choice is the one that is kept.
    scope: { id: "settings" },
    mutationFn: (show_demo_data: boolean) =>
      api("PUT /api/me/settings", { body: { show_demo_data } }),
    onError: () => toast.error("Your choice was not saved", "It applies to this visit only."),
  });
  // The query cache notifies a moment late, so without a redraw the checkbox would flick back.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return {
    isShown: data?.show_demo_data ?? true,
    isKnown: !user || !isPending,
    setShown(isShown) {
      void queryClient.cancelQueries(settingsQuery, { revert: false });
      queryClient.setQueryData(settingsQuery.queryKey, { ...data, show_demo_data: isShown });
      redraw();
      save.mutate(isShown);
    },
  };
}
