import { z } from "zod";
import { readPhoto } from "./files.ts";
import { fingerprintPixels } from "./fingerprint-pixels.ts";
import { fileFingerprint } from "./fingerprints.ts";
import { lacksFingerprint, type Upload, uploadKey, uploads } from "./store.ts";

/** From the upload's processed JPEG. Answers the upload's `hash`. */
export async function takeFingerprint(upload: Upload, photo: Uint8Array): Promise<number | null> {
  return fileFingerprint(upload, await fingerprintPixels(photo));
}

const requestSchema = z.object({ user_id: z.string(), id: z.string() });

/** What the screening job asks of the `images` function, for a photo that release 0.1.0 took in. */
export async function takeMissingFingerprint(event: unknown): Promise<void> {
  const { user_id, id } = requestSchema.parse(event);
  const key = uploadKey(user_id, id);
  const upload = await uploads.get(key);
  if (!upload || !lacksFingerprint(upload)) return;
  const photo = await readPhoto(id);
  const hash = photo && (await takeFingerprint(upload, photo));
  await uploads.update(key, (current) => current && { ...current, hash });
}
