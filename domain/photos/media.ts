/** The widths, in pixels, of the WebP copies that stand beside every processed photo. */
export const PHOTO_WIDTHS = [160, 480, 960, 1600] as const;
export type PhotoWidth = (typeof PHOTO_WIDTHS)[number];

const PHOTO_PATH = /^\/media\/photos\/([0-9a-f-]{36})\.jpg$/;

/** Holds no member's id, so that it survives a restore into another user pool. */
export function photoPath(uploadId: string): string {
  return `/media/photos/${uploadId}.jpg`;
}

export function sizedPhotoPath(uploadId: string, width: PhotoWidth): string {
  return `/media/photos/${uploadId}-${width}.webp`;
}

/** Null for an outside URL or a demo image. */
export function uploadIdOf(image: string): string | null {
  return PHOTO_PATH.exec(image)?.[1] ?? null;
}

/** The demo illustrations ship with the web app, which serves this part of `/media/`. */
export const DEMO_IMAGE_PREFIX = "/media/demo/";

/** Where the media bucket keeps the photos of listings that have gone. The site does not serve it. */
export const WITHHELD_PREFIX = "withheld/";

export const UPLOAD_KINDS = ["property", "avatar"] as const;
export type UploadKind = (typeof UPLOAD_KINDS)[number];

/** The longer side, in pixels, of the largest copy that is kept of a photo. */
export const PHOTO_MAX_SIDE = 2400;

/** The `srcset` of a processed photo. Other images have only the one size. */
export function photoSrcSet(image: string): string | undefined {
  const uploadId = uploadIdOf(image);
  if (!uploadId) return undefined;
  return PHOTO_WIDTHS.map((width) => `${sizedPhotoPath(uploadId, width)} ${width}w`).join(", ");
}

/** Every image that a listing shows. Floor plans are uploaded, kept and withheld as photos are. */
export function picturesOf(listing: { images?: string[]; floor_plans?: string[] }): string[] {
  return [...(listing.images ?? []), ...(listing.floor_plans ?? [])];
}
