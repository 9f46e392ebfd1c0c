import { photoPath } from "#domain/photos/media.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { findListings } from "#lambdas/listings/store.ts";
import { type JobContext, queueStep } from "#lambdas/platform/jobs/queue.ts";
import { deleteFiles } from "#lambdas/uploads/files.ts";
import {
  nextCheckAt,
  UPLOAD_QUEUE,
  type Upload,
  uploadKey,
  uploads,
  uploadsOf,
} from "#lambdas/uploads/store.ts";

const TIME_TO_STOP_MS = 5000;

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

/** The item goes last, so that a run which fails half-way is finished by the next. */
async function remove({ id, user_id }: Upload): Promise<void> {
  await deleteFiles(id);
  await uploads.delete(uploadKey(user_id, id));
}

export const removeUnusedUploads = queueStep(UPLOAD_QUEUE, async (key) => {
  const upload = await uploads.update(key, async (current) =>
    current && current.state !== "removing" && current.check_at <= new Date().toISOString()
      ? review(current)
      : current,
  );
  if (upload?.state === "removing") await remove(upload);
});

/** Removes every upload of a member, in use or not. False where time ran out: call it again. */
export async function removeUploadsOf(
  memberId: string,
  { timeLeftMs }: JobContext,
): Promise<boolean> {
  for await (const upload of uploadsOf(memberId)) {
    if (timeLeftMs() < TIME_TO_STOP_MS) return false;
    await uploads.update(
      uploadKey(memberId, upload.id),
      (current): Upload | null => current && { ...current, state: "removing" },
    );
    await remove(upload);
  }
  return true;
}
