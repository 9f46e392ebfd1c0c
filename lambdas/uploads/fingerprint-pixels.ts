import sharp from "sharp";
import { FINGERPRINT_SIDE } from "#domain/photos/fingerprint.ts";

const STEP_SIDE = 16 * FINGERPRINT_SIDE;

/** In two steps, because one long step rounds off the edges differently for each size of photo. */
export async function fingerprintPixels(photo: Uint8Array): Promise<Buffer> {
  const step = await sharp(photo)
    .resize(STEP_SIDE, STEP_SIDE, { fit: "fill", fastShrinkOnLoad: false })
    .greyscale()
    .raw()
    .toBuffer();
  return sharp(step, { raw: { width: STEP_SIDE, height: STEP_SIDE, channels: 1 } })
    .resize(FINGERPRINT_SIDE, FINGERPRINT_SIDE)
    .greyscale()
    .raw()
    .toBuffer();
}
