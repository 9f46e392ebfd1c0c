import type { ListingDetail } from "#domain/routes/listings.ts";

/** Whether only its owner can open the listing. */
export function isPreview({ status, is_taken_down }: ListingDetail): boolean {
  return is_taken_down || status === "draft" || status === "withdrawn";
}
