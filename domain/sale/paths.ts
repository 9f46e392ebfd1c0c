/** The buyer's private link. */
export function conversationPath(token: string): string {
  return `/conversation/${token}`;
}

/** Where the seller answers. `id` is the conversation's, or that of any enquiry in it. */
export function replyPath(id: string): string {
  return `/dashboard/enquiries/${id}`;
}

export function deskPath(listingId: string): string {
  return `/dashboard/property/${listingId}/desk`;
}
