import pLimit from "p-limit";
import type { UploadKind } from "#domain/photos/media.ts";
import { api } from "#web/shared/api/api.ts";
import { ApiError } from "#web/shared/api/api-error.ts";
import { PhotoRefusal, preparePhoto } from "./prepare.ts";

/** For a file input. Some systems know HEIC only by its extension. */
export const PHOTO_ACCEPT = "image/*,.heic,.heif";

type Options = {
  kind: UploadKind;
  /** From 0 to 1. The server is still processing the photo at 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
};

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

const PUT_TIMEOUT_MS = 300_000;

/** XMLHttpRequest, because fetch cannot report an upload's progress. */
function put(
  { upload_url, headers }: { upload_url: string; headers: Record<string, string> },
  photo: Blob,
  { onProgress, signal }: Options,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("PUT", upload_url);
    request.timeout = PUT_TIMEOUT_MS;
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded }) => onProgress?.(loaded / photo.size);
    request.onloadend = () =>
      request.status === 200 ? resolve() : reject(new ApiError(request.status ? 502 : 0));
    signal?.addEventListener("abort", () => request.abort());
    request.send(photo);
  });
}

async function send(photo: Blob, options: Options): Promise<string> {
  const { kind, signal } = options;
  const body = { kind, content_type: photo.type, size: photo.size };
  const upload = await api("POST /api/me/uploads", { body, signal });
  await put(upload, photo, options);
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
