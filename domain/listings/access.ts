import type { Listing } from "./listing.ts";

/** Whether the member may edit, promote or delete the listing, and see it while it is hidden. */
export function mayManage(
  member: { id: string } | null | undefined,
  listing: Pick<Listing, "user_id">,
): boolean {
  return member?.id === listing.user_id;
}
