import { addressOf, addressTitle } from "#domain/listings/text.ts";
import { groupBy } from "#domain/places/place.ts";
import {
  addressKey,
  agreesWith,
  foldReference,
  homeKey,
  type Identity,
  isAtAddress,
  LIKENESSES,
  likeness,
  looseReference,
  sharesReference,
} from "./identity.ts";
import {
  attempt,
  type Changes,
  type ImportFile,
  type ImportRecord,
  isRejection,
  quoted,
  type Rejection,
  RowError,
} from "./record.ts";

/** `candidates` are the listings that the row could be about, likeliest first. */
export type MatchedRecord = ImportRecord & { candidates: string[] };
export type Matches = {
  records: (MatchedRecord | Rejection)[];
  /** The row that each matched listing belongs to. No other row may change it. */
  claims: Map<string, ImportRecord>;
};

export const MOST_CANDIDATES = 5;

function sameHomeAs({ row }: ImportRecord): RowError {
  return new RowError(`This is the same home as row ${row}`);
}

/**
 * A seller may copy a row of an export to add a home, and the copy still links to the original.
 * So a link counts only in the row that is most like its listing.
 */
function linkedListings(records: ImportRecord[], owned: Identity[]): Map<ImportRecord, Identity> {
  const linking = groupBy(records, ({ listingId = "" }) => listingId);
  const links = new Map<ImportRecord, Identity>();
  for (const listing of owned) {
    const score = ({ changes }: ImportRecord): number =>
      Number(sharesReference(changes, listing)) * LIKENESSES.length +
      LIKENESSES.indexOf(likeness(changes, listing));
    const [best] = (linking.get(listing.id) ?? []).toSorted((a, b) => score(b) - score(a));
    if (best) links.set(best, listing);
  }
  return links;
}

/** Matches by what the member's listings are called now, and never by what they once were. */
export function matchRecords(all: ImportFile["records"], owned: Identity[]): Matches {
  const records = all.flatMap((record) => (isRejection(record) ? [] : record));
  const links = linkedListings(records, owned);
  const byId = new Map(owned.map((listing) => [listing.id, listing]));
  const byReference = groupBy(owned, ({ external_id }) => looseReference(external_id));
  const byStreet = groupBy(
    owned.map((listing) => ({ listing, parts: addressKey(listing).split("\n") })),
    ({ parts: [street = ""] }) => street,
  );
  const rowsAt = groupBy(records, ({ changes }) => addressKey(changes));
  const claims = new Map<string, ImportRecord>();
  const rowsByKey = new Map<string, ImportRecord>();

  function atAddress(changes: Changes): Identity[] {
    const [street, suburb, city] = addressKey(changes).split("\n");
    return ((street && byStreet.get(street)) || [])
      .filter(({ parts }) => (!suburb || suburb === parts[1]) && (!city || city === parts[2]))
      .map(({ listing }) => listing);
  }

  /** Agents disagree on where a suburb ends, and shorten the names of cities. */
  function atSameStreetAddress(changes: Changes): Identity | undefined {
    const [street = "", suburb, city] = addressKey(changes).split("\n");
    return byStreet.get(street)?.find(({ parts }) => suburb === parts[1] || city === parts[2])
      ?.listing;
  }

  function withLikeReference({ external_id }: Changes): Identity[] {
    return (external_id && byReference.get(looseReference(external_id))) || [];
  }

  /** The listing that the row names by link or reference, and contradicts in nothing. */
  function sureMatch(record: ImportRecord): Identity | undefined {
    const agrees = (listing: Identity): boolean => agreesWith(record.changes, listing);
    const linked = links.get(record);
    if (linked && agrees(linked)) return linked;
    const [listing, another] = withLikeReference(record.changes).filter(agrees);
    return another || (linked && !record.changes.address_line1) ? undefined : listing;
  }

  function possibleMatches(record: ImportRecord): Identity[] {
    const { changes } = record;
    const isFree = ({ id }: Identity): boolean => !claims.has(id);
    // Another row may be giving the listing a new reference, which frees this one.
    const keepsReference = (listing: Identity): boolean => {
      const reference = claims.get(listing.id)?.changes.external_id ?? listing.external_id;
      return foldReference(reference) === foldReference(changes.external_id);
    };
    const alike = withLikeReference(changes);
    const named = [
      ...[links.get(record) ?? []].flat().filter(isFree),
      ...alike.filter((listing) => sharesReference(changes, listing) && keepsReference(listing)),
    ];
    const here = atAddress(changes);
    if (named.some((listing) => isAtAddress(changes, listing))) return named;
    if (named.length > 0) return [...named, ...here.filter(isFree)];
    if (!changes.external_id) return here;
    const unnamed = here.filter((listing) => !listing.external_id && isFree(listing));
    return unnamed.length > 0 ? unnamed : alike.filter(isFree);
  }

  /** Two rows at one address are two homes only if each has its own reference. */
  function asNewHome(record: ImportRecord): MatchedRecord {
    const { warnings } = record;
    // A copied row keeps the title that was made from the original's address.
    const original = byId.get(record.listingId ?? "");
    const { title, ...untitled } = record.changes;
    const changes = original && title === addressTitle(original) ? untitled : record.changes;
    const [first] = (changes.address_line1 && rowsAt.get(addressKey(changes))) || [];
    const twin = first === record ? undefined : first;
    const hasOwnReference = changes.external_id && twin?.changes.external_id;
    if (twin && !hasOwnReference && !record.listingId) throw sameHomeAs(twin);
    const reference = atAddress(changes)[0]?.external_id;
    const other = reference ? `Your listing ${quoted(reference)}` : twin && `Row ${twin.row}`;
    const like = other ? undefined : atSameStreetAddress(changes);
    const warning = [
      other && `${other} has the same address, so there will be two listings`,
      like && `Your listing at ${addressOf(like)} may be the same home. There will be two listings`,
    ].flatMap((each) => each || []);
    return { ...record, changes, candidates: [], warnings: [...warnings, ...warning] };
  }

  function match(record: ImportRecord, sure?: Identity): MatchedRecord {
    const key = homeKey(record.changes);
    const candidates = sure ? [sure.id] : [...new Set(possibleMatches(record).map(({ id }) => id))];
    const [only, another] = candidates;
    const earlier =
      candidates.map((id) => claims.get(id)).find(Boolean) ??
      (only && !another ? undefined : rowsByKey.get(key));
    if (earlier) throw sameHomeAs(earlier);
    if (!only && !record.changes.external_id && !record.changes.address_line1)
      throw new RowError("Street address is required");
    const matched = only
      ? { ...record, candidates: candidates.slice(0, MOST_CANDIDATES) }
      : asNewHome(record);
    if (only && !another) claims.set(only, record);
    rowsByKey.set(key, record);
    return matched;
  }

  // The surest rows go first, so that a doubtful row above one cannot take its listing.
  const outcomes = records
    .map((record) => {
      const [sure, linked] = [sureMatch(record), links.get(record)];
      const turn = sure ? 0 : linked && isAtAddress(record.changes, linked) ? 1 : 2;
      return { record, sure, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ record, sure }) => attempt(record.row, () => match(record, sure)));
  return {
    records: [...outcomes, ...all.filter(isRejection)].sort((a, b) => a.row - b.row),
    claims,
  };
}
