import { QueryClient } from "@tanstack/react-query";
import { SECOND_MS } from "#domain/time/duration.ts";
import { ApiError } from "./api-error.ts";

function mayPassNextTime(error: Error): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 30 * SECOND_MS,
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 1 && mayPassNextTime(error),
      retryDelay: 400,
      // Offline, fail and say so, where the default would wait in silence.
      networkMode: "always",
    },
    mutations: { networkMode: "always" },
  },
});
