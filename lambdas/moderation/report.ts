import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { reportFileKey, reportFiles } from "./store.ts";

export const reportListing: Handler<"POST /api/properties/{id}/reports"> = async ({
  params,
  body: { reason, message = null, leave_blank },
  viewerAddress,
}) => {
  const property = await requirePublicListing(params.id);
  await spendAllowance(ALLOWANCES.reports, viewerAddress);

  // One visitor's repeat counts once. The secret keeps their address from being worked out.
  const id = derivedId(environment.ORIGIN_SECRET, viewerAddress, property.id, reason, message);
  // A robot gets the usual answer, so that it learns nothing.
  if (leave_blank) return { id };

  await reportFiles.update(reportFileKey(property.id), (file) => {
    if (file?.reports.some((report) => report.id === id)) return file;
    const created_at = new Date().toISOString();
    const reports = [...(file?.reports ?? []), { id, reason, message, created_at }];
    return { property, reports: reports.slice(-LIMITS.openReportsPerListing), created_at };
  });
  return { id };
};
