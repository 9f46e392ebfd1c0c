import pLimit from "p-limit";
import type { UploadKind } from "#domain/photos/media.ts";
import { api } from "#web/shared/api/api.ts";
import { ApiError } from "#web/shared/api/api-error.ts";
import { PhotoRefusal, preparePhoto } from "./prepare.ts";
import { putFile, type Transfer } from "./put-file.ts";

/** For a file input. Some systems know HEIC only by its extension. */
export const PHOTO_ACCEPT = "image/*,.heic,.heif";

type Options = Transfer & { kind: UploadKind };

/**
 * A failed upload. The message names the file, and `reason` is the server's explanation, if any.
 */
export class UploadFailure extends Error {
  readonly reason: string | undefined;
  readonly canRetry: boolean;

  constructor(file: File, cause: unknown) {
    const isRefusal = cause instanceof PhotoRefusal;
    super(isRefusal ? cause.message : `Failed to upload ${file.name}`, { cause });
    const answer = cause instanceof ApiError ? cause : null;
    this.reason = answer?.message;
    this.canRetry = !isRefusal && answer?.status !== 400 && answer?.status !== 413;
  }
}

// One decoded photo can take 200 MB, which is all that a phone has to spare.
const whenDecoderIsFree = pLimit(1);
const whenConnectionIsFree = pLimit(3);

async function send(photo: Blob, options: Options): Promise<string> {
  const { kind, signal } = options;
  const body = { kind, content_type: photo.type, size: photo.size };
  const upload = await api("POST /api/me/uploads", { body, signal });
  await putFile(upload, photo, options);
  const params = { id: upload.id };
  return (await api("POST /api/me/uploads/{id}/complete", { params, signal })).url;
}

/** Queues a file's upload and returns its `/media/` path, or throws an `UploadFailure`. */
export async function uploadPhoto(file: File, options: Options): Promise<string> {
  try {
    const photo = await whenDecoderIsFree(() => {
      options.signal?.throwIfAborted();
      return preparePhoto(file);
    });
    return await whenConnectionIsFree(() => send(photo, options));
  } catch (error) {
    throw new UploadFailure(file, error);
  }
}
