import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { difference, grain, hasSamples, NO_SAMPLES, samplePhoto } from "#test/support/photos.ts";

function block(width, height, background) {
  return { create: { width, height, channels: 4, background } };
}

/** Grain, so that the browser has to shrink the file, with one corner marked to show its way up. */
function marked(width, height, blend) {
  const input = block(width / 2, height / 2, "white");
  return grain(width, height).composite([{ input, gravity: "northwest", blend }]);
}

function upright(image) {
  return image.autoOrient().flatten({ background: "white" }).jpeg().toBuffer();
}

/** Writes a seller's photos into `folder`. Each has the size and look that the site should keep. */
export async function cameraRoll(folder) {
  const jpeg = await marked(4032, 3024, "over")
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 88 })
    .toBuffer();
  const png = await marked(1200, 800, "dest-out").png().toBuffer();
  // sharp can neither write nor read HEIC. The file is this picture at 12 megapixels, stored on its
  // side as an iPhone stores a portrait.
  const heic = readFileSync(new URL("sideways.heic", import.meta.url));
  const inHeic = sharp(block(300, 400, "seagreen")).composite([
    { input: block(150, 200, "white"), gravity: "northeast" },
  ]);
  const photos = [
    { name: "sideways.jpg", bytes: jpeg, size: "1800x2400", look: await upright(sharp(jpeg)) },
    { name: "transparent.png", bytes: png, size: "1200x800", look: await upright(sharp(png)) },
    { name: "sideways.heic", bytes: heic, size: "1800x2400", look: await upright(inHeic) },
  ];
  if (hasSamples)
    photos.push({ name: "sample.heif", bytes: samplePhoto("samplefilehub.heif"), size: "640x426" });
  else console.log(`${NO_SAMPLES}, so their HEIC file is left out.`);
  return photos.map(({ bytes, ...photo }) => {
    const path = join(folder, photo.name);
    writeFileSync(path, bytes);
    return { ...photo, path };
  });
}

export async function assertKeptWell({ name, size, look }, stored) {
  const { width, height } = await sharp(stored).metadata();
  assert.equal(`${width}x${height}`, size, `${name} was kept at ${width}x${height}, not ${size}`);
  if (look) assert((await difference(stored, look)) < 8, `${name} came out turned or discoloured`);
}
