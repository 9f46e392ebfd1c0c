import { photoPath } from "#domain/photos/media.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { findListings } from "#lambdas/listings/store.ts";
import { queueStep } from "#lambdas/platform/jobs/queue.ts";
import { removeUpload } from "#lambdas/uploads/remove.ts";
import { nextCheckAt, UPLOAD_QUEUE, type Upload, uploads } from "#lambdas/uploads/store.ts";

/**
 * Nothing reports that it has dropped a photo, so each upload is checked once a period against
 * consistent reads. One that was in use during the last period gets another whole period.
 */
async function review(upload: Upload): Promise<Upload> {
  const path = photoPath(upload.id);
  const listings = await findListings(upload.listing_ids, { consistent: true });
  const listing_ids = listings.filter(({ images }) => images.includes(path)).map(({ id }) => id);
  const used =
    listing_ids.length > 0 || (await accounts.get(accountKey(upload.user_id)))?.avatar_url === path;
  if (!used && !upload.used) return { ...upload, state: "removing" };
  return { ...upload, listing_ids, used, check_at: nextCheckAt() };
}

export const removeUnusedUploads = queueStep(UPLOAD_QUEUE, async (key) => {
  const upload = await uploads.update(key, async (current) =>
    current && current.state !== "removing" && current.check_at <= new Date().toISOString()
      ? review(current)
      : current,
  );
  if (upload?.state === "removing") await removeUpload(upload);
});
