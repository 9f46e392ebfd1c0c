import { ApiError } from "#web/shared/api/api-error.ts";

export type Transfer = {
  /** From 0 to 1. The server is still processing the file at 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
};

const LEAST_TIMEOUT_MS = 300_000;
const SLOWEST_BYTES_PER_MS = 30;

/** XMLHttpRequest, because fetch cannot report an upload's progress. */
export function putFile(
  { upload_url, headers }: { upload_url: string; headers: Record<string, string> },
  file: Blob,
  { onProgress, signal }: Transfer,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("PUT", upload_url);
    request.timeout = Math.max(LEAST_TIMEOUT_MS, file.size / SLOWEST_BYTES_PER_MS);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded }) => onProgress?.(loaded / file.size);
    request.onloadend = () =>
      request.status === 200 ? resolve() : reject(new ApiError(request.status ? 502 : 0));
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
