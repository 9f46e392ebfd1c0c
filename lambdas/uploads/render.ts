import sharp, { type ResizeOptions, type Sharp } from "sharp";
import { LIMITS } from "#domain/limits.ts";
import { imageFormatOf, REFUSALS } from "#domain/photos/image-format.ts";
import { PHOTO_MAX_SIDE, PHOTO_WIDTHS, photoPath, sizedPhotoPath } from "#domain/photos/media.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import type { PhotoFile } from "./files.ts";
import type { Upload } from "./store.ts";

const AVATAR_SIDE = 480;
const FILE = "The file";

// No file is read twice, so libvips's cache would only hold memory.
sharp.cache(false);

/** Checks the first bytes, so that an upload reaches only the decoders of the formats we accept. */
function requirePhotoFormat(bytes: Uint8Array): void {
  const format = imageFormatOf(bytes);
  if (format === null) throw new Problem(400, REFUSALS.notAnImage(FILE));
  if (format === "svg") throw new Problem(400, REFUSALS.drawing(FILE));
  if (format === "heic") throw new Problem(400, REFUSALS.unsupported(FILE));
}

function damaged(): never {
  throw new Problem(400, REFUSALS.damaged(FILE));
}

function frame({ purpose }: Upload, width: number, height: number): ResizeOptions {
  if (purpose === "property")
    return {
      width: PHOTO_MAX_SIDE,
      height: PHOTO_MAX_SIDE,
      fit: "inside",
      withoutEnlargement: true,
    };
  const side = Math.min(AVATAR_SIDE, width, height);
  return { width: side, height: side, fit: "cover" };
}

/** Decodes to upright sRGB pixels. Every copy is made from these, so none carries metadata. */
async function decode(upload: Upload, bytes: Uint8Array): Promise<() => Sharp> {
  // By default sharp fails on warnings, and some phones write JPEGs that cause a harmless one.
  const source = sharp(bytes, { failOn: "error", limitInputPixels: false, autoOrient: true });
  const { width, height } = await source.metadata().catch(damaged);
  if (width * height > LIMITS.imagePixels) throw new Problem(413, REFUSALS.tooManyPixels(FILE));
  const { data, info } = await source
    .resize(frame(upload, width, height))
    .flatten({ background: "white" })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  return () => sharp(data, { raw: info });
}

/** The public files of an upload: one JPEG, and a WebP at each width. */
export async function renderPhoto(
  upload: Upload,
  bytes: Uint8Array,
): Promise<[PhotoFile, ...PhotoFile[]]> {
  requirePhotoFormat(bytes);
  const pixels = await decode(upload, bytes);
  const encode = async (path: string, contentType: string, image: Sharp): Promise<PhotoFile> => ({
    path,
    contentType,
    bytes: await image.toBuffer(),
  });
  return Promise.all([
    encode(photoPath(upload.id), "image/jpeg", pixels().jpeg({ quality: 82, progressive: true })),
    ...PHOTO_WIDTHS.map((width) =>
      encode(
        sizedPhotoPath(upload.id, width),
        "image/webp",
        pixels().resize({ width, withoutEnlargement: true }).webp({ quality: 70 }),
      ),
    ),
  ]);
}
