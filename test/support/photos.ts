import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import sharp from "sharp";

const SAMPLES = fileURLToPath(new URL("../../../shared/data/photos/", import.meta.url));

export const hasSamples = existsSync(SAMPLES);
export const NO_SAMPLES = "The sample photos are not in ../shared/data/photos";

export function samplePhoto(name) {
  return readFileSync(SAMPLES + name);
}

export function plainPhoto(background = "seagreen", width = 300, height = 200) {
  return sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();
}

/** Seeded grain, which JPEG cannot compress. */
export function grain(width, height) {
  const pixels = new Uint32Array((width * height * 3) / 4);
  for (let i = 0, state = 1; i < pixels.length; i++) {
    state = Math.imul(state, 1664525) + 1013904223;
    pixels[i] = state ^ (state >>> 15);
  }
  return sharp(new Uint8Array(pixels.buffer), { raw: { width, height, channels: 3 } });
}

/** Over 9 MB, and stored on its side as a phone stores a portrait. */
export function heavyPhoto() {
  return grain(4000, 3000).withMetadata({ orientation: 6 }).jpeg({ quality: 88 }).toBuffer();
}

/** A text file, a drawing, half a photo and a 100-megapixel image, under their file names. */
export async function unusableFiles() {
  const whole = await grain(400, 300).jpeg().toBuffer();
  const huge = sharp({
    create: { width: 10_000, height: 10_000, channels: 3, background: "white" },
  });
  return {
    "notes.jpg": Buffer.from("Remember to mow the lawn"),
    "plan.svg": Buffer.from('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'),
    "half.jpg": whole.subarray(0, whole.length / 2),
    "huge.jpg": await huge.jpeg({ optimiseCoding: false }).toBuffer(),
  };
}

/** How unlike two pictures look: 0 for the same, and about 50 for unrelated ones. */
export async function difference(first, second) {
  const [a, b] = await Promise.all(
    [first, second].map((image) =>
      sharp(image).resize(16, 16, { fit: "cover" }).greyscale().raw().toBuffer(),
    ),
  );
  return a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
}
