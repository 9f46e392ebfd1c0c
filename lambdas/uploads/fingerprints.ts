import { z } from "zod";
import { isSamePicture, perceptualHashes } from "#domain/photos/fingerprint.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";
import { type Upload, uploadKey, uploads } from "./store.ts";

const KIND = "fingerprint";
const MOST_COMPARED = 100;
const MOST_ORIGINALS = 3;

const fingerprintSchema = z.object({
  /** The upload's. */
  id: z.string(),
  user_id: z.string(),
  created_at: z.string(),
  hash: z.number(),
  /** In base64. */
  pixels: z.string(),
});
type Fingerprint = z.infer<typeof fingerprintSchema>;

function partition(hash: number): string {
  return `PHOTO#${hash}`;
}

export function fingerprintKey(hash: number, upload: Pick<Upload, "id" | "created_at">) {
  return { pk: partition(hash), sk: `${upload.created_at}#${upload.id}` };
}

export const fingerprints = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (memberId) => ownedBy(memberId, KIND) },
  schema: fingerprintSchema,
  key: (fingerprint) => fingerprintKey(fingerprint.hash, fingerprint),
  indexKeys: (fingerprint) => ({ byOwner: ownerKey(fingerprint.user_id, KIND, fingerprint) }),
});

/** The earliest with this hash, since an original comes before its copies. */
async function earliestWith(hash: number): Promise<Fingerprint[]> {
  const found: Fingerprint[] = [];
  const query = { partition: partition(hash), pageSize: MOST_COMPARED };
  for await (const one of fingerprints.query(query)) if (found.push(one) === MOST_COMPARED) break;
  return found;
}

function noteOriginals(copy: Fingerprint, originals: Fingerprint[]): Promise<unknown> {
  const keys = originals.map((original) => fingerprintKey(original.hash, original));
  return uploads.update(
    uploadKey(copy.user_id, copy.id),
    (upload) =>
      upload && { ...upload, copy_of: [...upload.copy_of, ...keys].slice(0, MOST_ORIGINALS) },
  );
}

/**
 * Files an upload's fingerprint. Where another member has uploaded the same picture, the later of
 * the two uploads is marked as a copy. Answers its hash, or null for a nearly blank picture.
 */
export async function fileFingerprint(upload: Upload, pixels: Buffer): Promise<number | null> {
  const hashes = perceptualHashes(pixels);
  const [hash] = hashes;
  if (hash === undefined) return null;
  const { id, user_id, created_at } = upload;
  const own = { id, user_id, created_at, hash, pixels: pixels.toString("base64") };
  await fingerprints.create(own);
  const twins = (await Promise.all(hashes.map(earliestWith)))
    .flat()
    .filter((other) => other.user_id !== user_id)
    .filter((other) => isSamePicture(pixels, Buffer.from(other.pixels, "base64")));
  const originals = twins.filter((twin) => twin.created_at < created_at);
  if (originals.length > 0) await noteOriginals(own, originals);
  for (const twin of twins) if (twin.created_at > created_at) await noteOriginals(twin, [own]);
  return hash;
}
