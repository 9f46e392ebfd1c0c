import { PHOTO_WIDTHS, sizedPhotoPath, uploadIdOf } from "#domain/photos/media.ts";
import { ok, request } from "./http.ts";
import { plainPhoto } from "./photos.ts";

/** Starts an upload and sends its bytes, without completing it. */
export async function sendBytes(member, bytes, kind = "property") {
  const start = { kind, content_type: "image/jpeg", size: bytes.length };
  const upload = ok(await member.post("/api/me/uploads", start));
  ok(await request("PUT", upload.upload_url, { body: bytes, headers: upload.headers }));
  return { ...upload, complete: () => member.post(`/api/me/uploads/${upload.id}/complete`) };
}

/** The `/media/` path of a finished upload. */
export async function uploadPhoto(member, bytes, kind) {
  const upload = await sendBytes(member, bytes ?? (await plainPhoto()), kind);
  return ok(await upload.complete()).url;
}

/** A photo's JPEG, then its WebP copies. */
export function publicPaths(path) {
  return [path, ...PHOTO_WIDTHS.map((width) => sizedPhotoPath(uploadIdOf(path), width))];
}
