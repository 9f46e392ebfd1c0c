import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { spendAllowance, visitorId } from "#lambdas/platform/http/allowance.ts";
import { reportFileKey, reportFiles } from "#lambdas/screening/report-files.ts";
import { countReports } from "#lambdas/screening/screenings.ts";

export const reportListing: Handler<"POST /api/properties/{id}/reports"> = async ({
  params,
  body: { reason, message = null, leave_blank },
  viewerAddress,
}) => {
  const property = await requirePublicListing(params.id);
  await spendAllowance(ALLOWANCES.reports, viewerAddress);

  const id = visitorId(viewerAddress, `report ${property.id}`);
  // A robot gets the usual answer, so that it learns nothing.
  if (leave_blank) return { id };

  await reportFiles.update(reportFileKey(property.id), (file) => {
    // A visitor's new report replaces their own. It never pushes out anyone else's.
    const others = file?.reports.filter((report) => report.id !== id) ?? [];
    if (others.length >= LIMITS.openReportsPerListing) return file;
    const created_at = new Date().toISOString();
    return { property, reports: [...others, { id, reason, message, created_at }], created_at };
  });
  await countReports(property.id);
  return { id };
};
