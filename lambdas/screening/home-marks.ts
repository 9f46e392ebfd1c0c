import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Home, isSameLocality, localitySchema } from "#domain/homes/home.ts";
import { isNumbered, streetKey } from "#domain/homes/street.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { offeredSince } from "#domain/trust/claims.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";

const KIND = "home_mark";
/** So that a thousand copies of a listing cost no more to check against than a few. */
const MOST_OFFERS = 20;

const takeDownSchema = localitySchema.extend({
  name: z.string().optional(),
  reason: z.string(),
  at: z.string(),
  /** Release 0.1.0 took down one listing, so any other that was on sale then was left up on purpose. */
  spares_earlier: z.literal(true).optional(),
});
type TakeDown = z.infer<typeof takeDownSchema>;

/**
 * What one seller has done at one unit, number and street, in whichever places. The place is left
 * out of the key, because an import of places can resolve a listing anew.
 */
const homeMarkSchema = z.object({
  /** Lets other items refer to this seller without holding their id. */
  id: z.string(),
  street: z.string(),
  user_id: z.string(),
  /** The listings that may be on the market. Only the listings themselves can say that they are. */
  offers: z.array(localitySchema.extend({ id: z.string(), since: z.string() })),
  take_downs: z.array(takeDownSchema),
  /** The ids of other sellers' marks, where an administrator has said that both are fine. */
  fine_with: z.array(z.string()),
  created_at: z.string(),
});
export type HomeMark = z.infer<typeof homeMarkSchema>;

export function streetId(home: Home): string {
  return derivedId("street", streetKey(home));
}

export function homePartition(street: string): string {
  return `HOME#${street}`;
}

export function homeMarkKey(street: string, sellerId: string): Key {
  return { pk: homePartition(street), sk: `SELLER#${sellerId}` };
}

export const homeMarks = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (memberId) => ownedBy(memberId, KIND) },
  schema: homeMarkSchema,
  key: ({ street, user_id }) => homeMarkKey(street, user_id),
  indexKeys: (mark) => ({ byOwner: ownerKey(mark.user_id, KIND, mark) }),
});

type SellersHome = Home & Pick<Listing, "user_id">;

/** `change` returns its argument to write nothing. */
export function updateHomeMark(
  listing: SellersHome,
  change: (mark: HomeMark) => HomeMark,
): Promise<HomeMark | null> {
  const [street, { user_id }] = [streetId(listing), listing];
  return homeMarks.update(homeMarkKey(street, user_id), (current) => {
    const blank = { offers: [], take_downs: [], fine_with: [] };
    const created_at = new Date().toISOString();
    const before = current ?? { id: randomUUID(), street, user_id, created_at, ...blank };
    const after = change(before);
    return after === before ? current : after;
  });
}

export async function markOffer(listing: Listing): Promise<void> {
  const offer = { ...localitySchema.parse(listing), id: listing.id, since: offeredSince(listing) };
  await updateHomeMark(listing, (mark) => {
    const others = mark.offers.filter(({ id }) => id !== offer.id);
    const isMarked = mark.offers.some((it) => JSON.stringify(it) === JSON.stringify(offer));
    return isMarked || others.length >= MOST_OFFERS
      ? mark
      : { ...mark, offers: [...others, offer] };
  });
}

export async function unmarkOffer(listing: Listing): Promise<void> {
  await updateHomeMark(listing, (mark) => {
    const offers = mark.offers.filter(({ id }) => id !== listing.id);
    return offers.length === mark.offers.length ? mark : { ...mark, offers };
  });
}

/** Records that two sellers may both list one home, whatever becomes of these two listings. */
export async function markBothFine(first: SellersHome, second: SellersHome): Promise<void> {
  // Copying makes the update write, so each mark exists and has its id.
  const { id: firstId = "" } = (await updateHomeMark(first, (mark) => ({ ...mark }))) ?? {};
  const fineWith = (id: string) => (mark: HomeMark) => ({
    ...mark,
    fine_with: [...new Set([...mark.fine_with, id])],
  });
  const { id: secondId = "" } = (await updateHomeMark(second, fineWith(firstId))) ?? {};
  await updateHomeMark(first, fineWith(secondId));
}

type Named = Home & Pick<Listing, "external_id" | "title">;

/** Many of an agent's homes can be at "Address withheld", so there a reference or title tells them apart. */
export function nameOf(listing: Named): string | undefined {
  return isNumbered(listing) ? undefined : derivedId(listing.external_id ?? listing.title);
}

export function takeDownAt(
  listing: Named,
  mark: HomeMark | null | undefined,
  gazetteer: Gazetteer,
): TakeDown | undefined {
  return mark?.take_downs.find(
    (it) => it.name === nameOf(listing) && isSameLocality(it, listing, gazetteer),
  );
}
