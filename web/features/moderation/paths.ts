/** The console keeps its view and search text in the URL. */
export function memberPath(id: string): string {
  return `?${new URLSearchParams({ view: "members", member: id })}`;
}

export function reviewPath(listingId: string): string {
  return `?${new URLSearchParams({ view: "find", q: listingId })}`;
}
