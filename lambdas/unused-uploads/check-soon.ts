import { startJob } from "#lambdas/platform/jobs/invoke.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import { type Upload, uploadKey, uploads } from "#lambdas/uploads/store.ts";

/** Has the job look at these uploads now, because a listing of theirs has gone or come back. */
export async function checkUploadsSoon(changed: Upload[]): Promise<void> {
  if (changed.length === 0) return;
  const check_at = new Date().toISOString();
  await writeEach(changed, ({ user_id, id }) =>
    // Counting as used gives it a whole period more, so an early look never removes it.
    uploads.update(
      uploadKey(user_id, id),
      (upload) => upload && { ...upload, used: true, check_at },
    ),
  );
  await startJob("cleanup");
}
