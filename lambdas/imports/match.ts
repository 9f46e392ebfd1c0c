import { LIMITS } from "#domain/limits.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { groupBy } from "#domain/places/place.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { foldAddress } from "./address.ts";
import {
  attempt,
  type Changes,
  type ImportFile,
  type ImportRecord,
  isRejection,
  type Rejection,
  RowError,
} from "./record.ts";

export type Owned = Pick<Listing, "id" | "external_id" | "address_line1" | "suburb" | "city">;
export type MatchedRecord = ImportRecord & { id: string };

const foldReference = (reference: string | null | undefined): string =>
  reference?.toLowerCase() ?? "";

function only(candidates: Owned[], sharing: string): Owned | undefined {
  if (candidates.length < 2) return candidates[0];
  throw new RowError(
    `${candidates.length} of your listings have this ${sharing}. Give each its own reference first`,
  );
}

function addressParts({ address_line1 = "", suburb = "", city = "" }: Changes): string[] {
  return [address_line1, suburb, city].map(foldAddress);
}

/** Every import of a row gives the same id, so a lagging index cannot cause a duplicate listing. */
function newId(memberId: string, changes: Changes): string {
  const { external_id, address_line1 } = changes;
  if (external_id) return derivedId("import", memberId, foldReference(external_id));
  if (!address_line1) throw new RowError("Street address is required");
  return derivedId("import", memberId, ...addressParts(changes));
}

/** Gives each record the id of the member's listing that it is about, or of a new one. */
export function matchRecords(
  memberId: string,
  records: ImportFile["records"],
  owned: Owned[],
): (MatchedRecord | Rejection)[] {
  const byId = new Map(owned.map((listing) => [listing.id, listing]));
  const byReference = groupBy(owned, ({ external_id }) => foldReference(external_id));
  const byStreet = groupBy(owned, ({ address_line1 }) => foldAddress(address_line1));
  const rowOf = new Map<string, number>();
  const firstAt = new Map<string, ImportRecord>();
  let room = LIMITS.listingsPerMember - owned.length;

  function atAddress(changes: Changes): Owned[] {
    const agrees = (listing: Owned, part: "suburb" | "city"): boolean =>
      foldAddress(changes[part] ?? listing[part]) === foldAddress(listing[part]);
    // A row with a reference can match by address only a listing that has no reference yet.
    const isFree = ({ id, external_id }: Owned): boolean =>
      !changes.external_id || (!external_id && !rowOf.has(id));
    const onStreet = changes.address_line1 ? byStreet.get(foldAddress(changes.address_line1)) : [];
    return (onStreet ?? []).filter(
      (each) => agrees(each, "suburb") && agrees(each, "city") && isFree(each),
    );
  }

  /** Two rows at one address are two homes only if each has its own reference. */
  function twinOf(record: ImportRecord): number | undefined {
    if (!record.changes.address_line1) return undefined;
    const key = addressParts(record.changes).join("\n");
    const first = firstAt.get(key);
    if (!first) firstAt.set(key, record);
    return first?.changes.external_id && record.changes.external_id ? undefined : first?.row;
  }

  function idOf(record: ImportRecord): string {
    const { row, changes, listingId = "" } = record;
    const referenced = changes.external_id
      ? byReference.get(foldReference(changes.external_id))
      : [];
    const exported = byId.get(listingId);
    // A seller may copy a row of an export to add a home. The copy still links to the original.
    const isCopy = exported?.external_id && changes.external_id && rowOf.has(listingId);
    const found =
      (isCopy ? undefined : exported) ??
      only(referenced ?? [], "reference") ??
      only(atAddress(changes), "address");
    const id = found?.id ?? newId(memberId, changes);
    const twin = twinOf(record);
    const earlier = rowOf.get(id) ?? (found || listingId ? undefined : twin);
    if (earlier) throw new RowError(`This is the same home as row ${earlier}`);
    if (!byId.has(id) && changes.address_line1 && room-- <= 0) {
      throw new RowError(
        `A member can have at most ${formatNumber(LIMITS.listingsPerMember)} listings`,
      );
    }
    rowOf.set(id, row);
    return id;
  }

  return records.map((record) =>
    isRejection(record) ? record : attempt(record.row, () => ({ ...record, id: idOf(record) })),
  );
}
