import type { OwnListing } from "#domain/listings/listing.ts";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { type FormFields, formFieldsSchema, toRequest } from "./validation.ts";
import { toFormValues } from "./values.ts";

/** The listing has changed since the form read it. `latest` is null where it has been deleted. */
export class Overtaken extends Error {
  readonly latest: OwnListing | null;

  constructor(message: string, latest: OwnListing | null) {
    super(message);
    this.latest = latest;
  }
}

function put({ id, version }: OwnListing, fields: FormFields): Promise<OwnListing> {
  return api("PUT /api/me/properties/{id}", { params: { id }, body: { ...fields, version } });
}

function holds(listing: OwnListing, fields: FormFields): boolean {
  const held = formFieldsSchema.safeParse(toRequest(toFormValues(listing))).data;
  // The server works the place out, so it may differ from the one that was sent.
  return (
    JSON.stringify({ ...held, place_id: null }) === JSON.stringify({ ...fields, place_id: null })
  );
}

export async function createListing(
  fields: FormFields,
  { key, isRetry }: { key: string; isRetry: boolean },
): Promise<OwnListing> {
  const headers = { "idempotency-key": key };
  const listing = await api("POST /api/me/properties", { body: fields, headers });
  if (!isRetry || holds(listing, fields)) return listing;
  // An earlier attempt was saved but its answer was lost, so the listing has the older text.
  if (listing.version === 1) return updateListing(listing, fields);
  throw new Overtaken("This listing was saved earlier, and has been changed since.", listing);
}

export async function updateListing(listing: OwnListing, fields: FormFields): Promise<OwnListing> {
  try {
    return await put(listing, fields);
  } catch (error) {
    if (hasStatus(error, 404)) throw new Overtaken(error.message, null);
    if (!hasStatus(error, 409)) throw error;
    const latest = await api("GET /api/me/properties/{id}", { params: { id: listing.id } });
    // The other edit may be this very one, sent before by a request whose answer was lost.
    if (holds(latest, fields)) return latest;
    throw new Overtaken(error.message, latest);
  }
}
