import { isSameHome, isSameLocality } from "#domain/homes/home.ts";
import { isNumbered } from "#domain/homes/street.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { isHeld, isOnMarket } from "#domain/listings/views.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { offeredSince, outranks } from "#domain/trust/claims.ts";
import type { Signal } from "#domain/trust/signals.ts";
import { findListings } from "#lambdas/listings/store.ts";
import { queryItems } from "#lambdas/platform/table/dynamo.ts";
import { type HomeMark, homeMarks, homePartition, streetId, takeDownAt } from "./home-marks.ts";
import { forgottenAt, placeHash, type TakenDownHome, takenDownHomes } from "./taken-down-homes.ts";

const MOST_ITEMS_READ = 500;
const MOST_OFFERS_READ = 25;
const MOST_RIVALS = 5;

/** What is known of a listing's unit, number and street, in every place. */
type Street = { own?: HomeMark; others: HomeMark[]; takenDown: TakenDownHome[] };

async function readStreet(listing: Listing): Promise<Street> {
  const street: Street = { others: [], takenDown: [] };
  let read = 0;
  for await (const item of queryItems({ partition: homePartition(streetId(listing)) })) {
    if (item.kind === takenDownHomes.kind) street.takenDown.push(takenDownHomes.fromItem(item));
    else if (item.kind === homeMarks.kind) {
      const mark = homeMarks.fromItem(item);
      if (mark.user_id === listing.user_id) street.own = mark;
      else street.others.push(mark);
    }
    if (++read === MOST_ITEMS_READ) break;
  }
  return street;
}

function isPartner(mark: HomeMark, { own }: Street): boolean {
  return own !== undefined && mark.fine_with.includes(own.id);
}

/** One for each other seller who has the home on the market, earliest first. */
async function duplicates(listing: Listing, street: Street, gazetteer: Gazetteer) {
  const marks = street.others.filter((mark) => !isPartner(mark, street));
  const ids = marks
    .flatMap(({ offers }) => offers)
    .filter((offer) => isSameLocality(offer, listing, gazetteer))
    .sort((a, b) => a.since.localeCompare(b.since))
    .slice(0, MOST_OFFERS_READ)
    .map(({ id }) => id);
  const rivals = (await findListings(ids, { consistent: true })).filter(
    (rival) =>
      isOnMarket(rival) &&
      (!rival.moderation || isHeld(rival)) &&
      isSameHome(rival, listing, gazetteer),
  );
  const signals = new Map<string, Signal>();
  for (const rival of rivals) {
    const mark = marks.find(({ user_id }) => user_id === rival.user_id);
    if (!mark || signals.get(mark.id)?.is_suspect) continue;
    const is_suspect = outranks(rival, listing);
    if (signals.has(mark.id) && !is_suspect) continue;
    signals.set(mark.id, {
      id: `duplicate ${mark.id}`,
      reason: "duplicate_home",
      detail: `${is_suspect ? "The other listing" : "This listing"} has the better claim to the home.`,
      is_suspect,
      other_property_id: rival.id,
    });
  }
  return [...signals.values()].slice(0, MOST_RIVALS);
}

/** Whoever lost a listing of this home may be back under another account. */
function earlierTakeDown(listing: Listing, street: Street, gazetteer: Gazetteer): Signal[] {
  const now = new Date().toISOString();
  // The scam's victim was here first, and may withdraw the home and list it again.
  const since = [offeredSince(listing), street.own?.created_at ?? now];
  const at = [
    ...street.others.map((mark) => takeDownAt(listing, mark, gazetteer)?.at),
    ...street.takenDown
      .filter((home) => home.place === placeHash(listing) && forgottenAt(home) > now)
      .map(({ closed_at }) => closed_at),
  ].find((time) => time !== undefined && since.every((start) => time < start));
  if (!at || listing.address_checked_at) return [];
  return [
    {
      id: `taken down ${streetId(listing)}`,
      reason: "taken_down_before",
      detail: `Another account's listing of this home was taken down, by ${formatNzDate(at)}.`,
      is_suspect: true,
      other_property_id: null,
    },
  ];
}

/** `partnerIds` are the sellers who, an administrator has said, may list the home too. */
export async function screenHome(
  listing: Listing,
  gazetteer: Gazetteer,
): Promise<{ signals: Signal[]; partnerIds: string[] }> {
  if (!isNumbered(listing)) return { signals: [], partnerIds: [] };
  const street = await readStreet(listing);
  const partnerIds = street.others.filter((it) => isPartner(it, street)).map((it) => it.user_id);
  if (!isOnMarket(listing)) return { signals: [], partnerIds };
  const rivals = await duplicates(listing, street, gazetteer);
  return { signals: [...rivals, ...earlierTakeDown(listing, street, gazetteer)], partnerIds };
}
