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
      // When offline, a request fails and shows an error. By default it would wait silently.
      networkMode: "always",
    },
    mutations: { networkMode: "always" },
  },
});
