import { LIMITS } from "#domain/limits.ts";

export type ImageFormat = "jpeg" | "png" | "webp" | "gif" | "avif" | "heic" | "svg";

/** How much of a file's start `imageFormatOf` looks at. */
export const SIGNATURE_BYTES = 1024;

const PHOTO_FORMATS = "JPEG, PNG, WebP, GIF or AVIF";
const MAX_MEGAPIXELS = LIMITS.imagePixels / 1_000_000;

// file-type and magic-bytes.js take some AVIF files for HEIC, and miss an SVG with a prolog.
// AVIF comes before HEIC, because an AVIF file also lists the general brand "mif1".
const SIGNATURES: [ImageFormat, RegExp][] = [
  ["jpeg", /^\xff\xd8\xff/],
  ["png", /^\x89PNG\r\n/],
  ["webp", /^RIFF.{4}WEBP/s],
  ["gif", /^GIF8[79]a/],
  ["avif", /^.{4}ftyp(?:.{4}){0,6}avi[fs]/s],
  ["heic", /^.{4}ftyp(?:he[iv][cxms]|m[is]f1)/s],
  ["svg", /^(?:\xef\xbb\xbf)?\s*(?:<[?!].*)?<svg[\s>]/is],
];

/** What a file really is, whatever its name and declared type say. */
export function imageFormatOf(bytes: Uint8Array): ImageFormat | null {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? null;
}

const MARKER = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/**
 * Whether a JPEG stops before its end marker. The segments before the picture are stepped over,
 * since a thumbnail in one has its own marker, and a phone may append a video after the end.
 */
export function isTruncatedJpeg(bytes: Uint8Array): boolean {
  let at = 2;
  while (bytes[at] === MARKER && bytes[at + 1] !== START_OF_SCAN) {
    const isPadding = bytes[at + 1] === MARKER;
    at += isPadding ? 1 : 2 + (bytes[at + 2] ?? 0) * 256 + (bytes[at + 3] ?? 0);
  }
  for (at = bytes.indexOf(MARKER, at); at >= 0; at = bytes.indexOf(MARKER, at + 1)) {
    if (bytes[at + 1] === END_OF_IMAGE) return false;
  }
  return true;
}

/** Why a file is refused. The browser passes the file's name, and the server "The file". */
export const REFUSALS = {
  notAnImage: (file: string) => `${file} is not an image file`,
  drawing: (file: string) => `${file} is an SVG drawing. Please use a photo: ${PHOTO_FORMATS}`,
  unsupported: (file: string) =>
    `${file} is in a format we cannot read. Please use ${PHOTO_FORMATS}`,
  damaged: (file: string) => `${file} is damaged or incomplete`,
  tooLarge: (file: string) =>
    `${file} is too large. Maximum size is ${LIMITS.imageBytes / 1024 ** 2}MB`,
  tooManyPixels: (file: string) =>
    `${file} has too many pixels. Maximum size is ${MAX_MEGAPIXELS} megapixels`,
} as const;
