import { queryOptions } from "@tanstack/react-query";
import type { RouteBodyInput } from "#domain/routes/index.ts";
import { api } from "#web/shared/api/api.ts";
import { refreshAfter, WATCHED } from "#web/shared/sale/refresh.ts";

/** What both sides can do. Each change settles once the page shows it. */
export type SideCalls = {
  send: (message: string, idempotencyKey: string) => Promise<unknown>;
  edit: (body: { read_until?: string; is_blocking?: boolean }) => Promise<unknown>;
  report: (body: RouteBodyInput<"POST /api/conversations/{token}/reports">) => Promise<void>;
  cancelViewing: (viewingId: string) => Promise<unknown>;
};

export function buyerCalls(token: string) {
  const params = { token };
  const query = queryOptions({
    ...WATCHED,
    queryKey: ["conversation", token],
    queryFn: () => api("GET /api/conversations/{token}", { params }),
  });
  const shown = <Answer>(change: Promise<Answer>): Promise<Answer> =>
    refreshAfter(query.queryKey, change);
  return {
    query,
    send: (message: string, key: string) =>
      shown(
        api("POST /api/conversations/{token}/messages", {
          params,
          body: { message },
          headers: { "idempotency-key": key },
        }),
      ),
    edit: (body: RouteBodyInput<"PUT /api/conversations/{token}">) =>
      shown(api("PUT /api/conversations/{token}", { params, body })),
    report: (body: Parameters<SideCalls["report"]>[0]) =>
      api("POST /api/conversations/{token}/reports", { params, body }),
    book: (body: RouteBodyInput<"POST /api/conversations/{token}/viewings">) =>
      shown(api("POST /api/conversations/{token}/viewings", { params, body })),
    cancelViewing: (viewingId: string) =>
      shown(
        api("DELETE /api/conversations/{token}/viewings/{viewingId}", {
          params: { token, viewingId },
        }),
      ),
    linkTo: (document_id: string) =>
      shown(api("POST /api/conversations/{token}/downloads", { params, body: { document_id } })),
    erase: () => api("DELETE /api/conversations/{token}", { params }),
  };
}
export type BuyerCalls = ReturnType<typeof buyerCalls>;

export function sellerCalls(id: string) {
  const params = { id };
  const query = queryOptions({
    ...WATCHED,
    queryKey: ["me", "conversation", id],
    queryFn: () => api("GET /api/me/enquiries/{id}/conversation", { params }),
  });
  const shown = <Answer>(change: Promise<Answer>): Promise<Answer> =>
    refreshAfter(query.queryKey, change);
  return {
    query,
    send: (message: string, key: string) =>
      shown(
        api("POST /api/me/enquiries/{id}/messages", {
          params,
          body: { message },
          headers: { "idempotency-key": key },
        }),
      ),
    edit: (body: RouteBodyInput<"PUT /api/me/enquiries/{id}/conversation">) =>
      shown(api("PUT /api/me/enquiries/{id}/conversation", { params, body })),
    report: (body: Parameters<SideCalls["report"]>[0]) =>
      api("POST /api/me/enquiries/{id}/reports", { params, body }),
    book: (body: RouteBodyInput<"POST /api/me/enquiries/{id}/viewings">) =>
      shown(api("POST /api/me/enquiries/{id}/viewings", { params, body })),
    cancelViewing: (viewingId: string) =>
      shown(
        api("DELETE /api/me/enquiries/{id}/viewings/{viewingId}", { params: { id, viewingId } }),
      ),
  };
}
export type SellerCalls = ReturnType<typeof sellerCalls>;
