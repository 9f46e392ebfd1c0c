import type { JobContext } from "#lambdas/platform/jobs/queue.ts";
import { deleteFiles } from "./files.ts";
import { type Upload, uploadKey, uploads, uploadsOf } from "./store.ts";

const TIME_TO_STOP_MS = 5000;

/** The item goes last, so that a run which fails half-way is finished by the next. */
export async function removeUpload({ id, user_id }: Upload): Promise<void> {
  await deleteFiles(id);
  await uploads.delete(uploadKey(user_id, id));
}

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
    await removeUpload(upload);
  }
  return true;
}
