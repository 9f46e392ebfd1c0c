import type { Listing } from "#domain/listings/listing.ts";
import { isHeld, isOnMarket, isTakenDown } from "#domain/listings/views.ts";
import type { Signal } from "#domain/trust/signals.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { accountHold } from "#lambdas/listings/account-sync.ts";
import { findListing, updateListing } from "#lambdas/listings/store.ts";
import { checkUploadsSoon } from "#lambdas/unused-uploads/check-soon.ts";
import { uploadsIn } from "#lambdas/uploads/store.ts";
import { findSignals } from "./find-signals.ts";
import { withHold } from "./holds.ts";
import { markOffer, unmarkOffer } from "./home-marks.ts";
import { oweNotice, screeningMailer } from "./notices.ts";
import {
  type Screening,
  screeningKey,
  screenings,
  updateScreening,
  withoutCleared,
} from "./screenings.ts";

type Options = {
  /** Set after an administrator's decision, which may end a hold whose evidence has gone. */
  isDecided?: boolean;
  /** Set after the seller's own change, whose answer has told them if it ended a hold. */
  isEdited?: boolean;
};

const isRival = ({ reason }: Signal): boolean => reason === "duplicate_home";

/** A hold outlasts its evidence, so that a scam does not appear when the real listing sells. */
function lastingSignals(listing: Listing, found: Signal[], earlier: Signal[]): Signal[] {
  if (!isHeld(listing) || found.some(({ is_suspect }) => is_suspect)) return [];
  return earlier.filter(({ id, is_suspect }) => is_suspect && !found.some((it) => it.id === id));
}

/**
 * Here only a rival's better claim starts a hold. The other signals start one as the seller saves,
 * so that a listing is never pulled because the market around it has moved.
 */
async function settleHold(listing: Listing, signals: Signal[]): Promise<Listing> {
  const holding = isHeld(listing) ? signals : signals.filter(isRival);
  if (withHold(listing, holding) === listing) return listing;
  const seller = await accounts.get(accountKey(listing.user_id));
  const settled = await updateListing(listing.id, (current) => {
    if (current.version !== listing.version) return current;
    const next = withHold(current, holding);
    return next.moderation || !seller ? next : { ...next, moderation: accountHold(seller) };
  });
  return settled ?? listing;
}

function withNotices(
  before: Screening,
  signals: Signal[],
  listing: Listing,
  { isEdited }: Options,
): Screening {
  const isNew = ({ id, is_suspect }: Signal): boolean =>
    !before.signals.some((it) => it.id === id && it.is_suspect === is_suspect);
  const rivals = signals.filter(isRival);
  const isFirstSeller = rivals.some(isNew) && !rivals.some(({ is_suspect }) => is_suspect);
  const isNewlyHeld = isHeld(listing) && before.held_at !== listing.moderation?.at;
  const isFreed = before.held_at !== undefined && !isHeld(listing) && !isEdited;
  return {
    ...before,
    signals,
    held_at: isHeld(listing) ? listing.moderation?.at : undefined,
    owed_mail: [
      ...before.owed_mail,
      ...(isFirstSeller ? [oweNotice("duplicate", listing)] : []),
      ...(isNewlyHeld ? [oweNotice("held", listing, listing.moderation?.reason)] : []),
      ...(isFreed ? [oweNotice("approved", listing, before.held_at)] : []),
    ],
  };
}

/** Answers the ids of the listings that are, or were until now, its rivals for the home. */
async function screenAlone(id: string, options: Options): Promise<string[]> {
  const listing = await findListing(id);
  const photos = listing ? await uploadsIn(listing) : [];
  if (listing) {
    // Marked before it looks for others, so that of two saved at once, one finds the other.
    await (isOnMarket(listing) ? markOffer : unmarkOffer)(listing);
    await checkUploadsSoon(photos.filter((it) => it.is_withheld !== isTakenDown(listing)));
  }
  const found = listing ? await findSignals(listing, photos) : [];
  let involved: Signal[] = [];
  const screening = await updateScreening(id, async (before) => {
    const lasting =
      listing && !options.isDecided ? lastingSignals(listing, found, before.signals) : [];
    const signals = withoutCleared([...found, ...lasting], before);
    involved = [...before.signals, ...signals];
    if (!listing) return { ...before, signals, cleared: [] };
    return withNotices(before, signals, await settleHold(listing, signals), options);
  });
  if (screening?.owed_mail.length) await screeningMailer.send(screeningKey(id));
  return [...new Set(involved.filter(isRival).flatMap((it) => it.other_property_id ?? []))];
}

/**
 * Brings all that follows from a stored listing up to date: its place in the review queue and its
 * rivals', any hold, and whether its photos are served. Safe to repeat and to race.
 */
export async function screenListing(id: string, options: Options = {}): Promise<void> {
  for (const rivalId of await screenAlone(id, options))
    await screenAlone(rivalId, { isDecided: options.isDecided });
}

/** Takes a listing off the market before its screening is erased, since only that leads to its rivals. */
export async function releaseRivals(id: string): Promise<void> {
  const rivals = (await screenings.get(screeningKey(id)))?.signals.filter(isRival) ?? [];
  if (rivals.length === 0) return;
  await updateListing(id, (listing) => ({ ...listing, status: "withdrawn" }));
  for (const { other_property_id } of rivals)
    if (other_property_id) await screenAlone(other_property_id, {});
}
