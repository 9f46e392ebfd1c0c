import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { ok } from "./http.ts";

export async function editListing(seller, { id }, changes) {
  const path = `/api/me/properties/${id}`;
  const { version } = ok(await seller.get(path));
  return ok(await seller.put(path, { ...changes, version }));
}

/** The path of the first link in a mail that holds `part`. */
export function linkIn(mail, part) {
  return new URL(mail.text.match(/http\S+/g).find((url) => url.includes(part))).pathname;
}

/** Makes it `days` since the seller touched a listing. `lambdas/` must point at its stack. */
export async function age({ id }, days, fields = {}) {
  const { updateListing } = await import("#lambdas/listings/store.ts");
  const updated_at = isoAfter(-days * DAY_MS);
  return updateListing(id, (listing) => ({ ...listing, updated_at, ...fields }));
}
