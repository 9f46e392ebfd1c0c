// A photo's fingerprint is a tiny grey copy of it. Its perceptual hash, the signs of its coarsest
// patterns of light and dark, finds the few others worth comparing it with.

export const FINGERPRINT_SIDE = 16;

/** The 20 coarsest patterns, as waves across and down. */
const WAVES = [0, 1, 2, 3, 4, 5]
  .flatMap((across) => [0, 1, 2, 3, 4, 5].map((down) => ({ across, down })))
  .filter(({ across, down }) => across + down > 0 && across + down <= 5);

/** A symmetrical picture has many patterns of no strength, so the line between bits avoids zero. */
const LINE = 0.02;
/** Resizing and compressing move a pattern's strength by less than this. */
const DOUBT = 0.008;
const MOST_DOUBTFUL_BITS = 4;
const LEAST_LIKENESS = 0.98;
/** In grey levels. A picture with less contrast is nearly blank, and is like any other such. */
const LEAST_CONTRAST = 4;

/** The pixels less their mean, scaled to a length of one. Null for a nearly blank picture. */
function normalised(pixels: Uint8Array): number[] | null {
  const mean = pixels.reduce((sum, pixel) => sum + pixel, 0) / pixels.length;
  const centred = Array.from(pixels, (pixel) => pixel - mean);
  const length = Math.hypot(...centred);
  return length < LEAST_CONTRAST * FINGERPRINT_SIDE ? null : centred.map((it) => it / length);
}

function wave(count: number, position: number): number {
  return Math.cos((Math.PI * count * (position + 0.5)) / FINGERPRINT_SIDE);
}

/** Its own hash first, then those that a copy could have instead. None for a nearly blank picture. */
export function perceptualHashes(pixels: Uint8Array): number[] {
  const picture = normalised(pixels);
  if (!picture) return [];
  const bits = WAVES.map(({ across, down }, bit) => {
    const strength = picture.reduce(
      (sum, value, at) =>
        sum +
        value * wave(across, at % FINGERPRINT_SIDE) * wave(down, Math.floor(at / FINGERPRINT_SIDE)),
      0,
    );
    return { mask: 1 << bit, margin: (2 * strength) / FINGERPRINT_SIDE - LINE };
  });
  const hash = bits.reduce((sum, { mask, margin }) => (margin > 0 ? sum | mask : sum), 0);
  return bits
    .filter(({ margin }) => Math.abs(margin) < DOUBT)
    .sort((a, b) => Math.abs(a.margin) - Math.abs(b.margin))
    .slice(0, MOST_DOUBTFUL_BITS)
    .reduce((hashes, { mask }) => hashes.flatMap((each) => [each, each ^ mask]), [hash]);
}

/** Whatever its size, compression, brightness and contrast. A cropped copy is another picture. */
export function isSamePicture(a: Uint8Array, b: Uint8Array): boolean {
  const [first, second] = [normalised(a), normalised(b)];
  if (!first || !second) return false;
  return first.reduce((sum, value, at) => sum + value * (second[at] ?? 0), 0) >= LEAST_LIKENESS;
}
