import { COVER_SIZES, EARLY_COVER_ID } from "#domain/listings/page.ts";
import { photoSrcSet } from "#domain/photos/media.ts";
import { tag } from "./head.ts";

const ROOT = '<div id="root"></div>';
const FETCHING = { fetchpriority: "high", referrerpolicy: "no-referrer" };

export function coverPreload(href: string): string {
  const imagesrcset = photoSrcSet(href);
  const imagesizes = imagesrcset && COVER_SIZES;
  return tag("link", { rel: "preload", as: "image", href, imagesrcset, imagesizes, ...FETCHING });
}

/** Adds the cover outside the app's root, which React empties before the page's code has loaded. */
export function withEarlyCover(page: string, src: string | undefined): string {
  if (!src) return page;
  const image = tag("img", {
    alt: "",
    src,
    srcset: photoSrcSet(src),
    sizes: COVER_SIZES,
    ...FETCHING,
  });
  return page.replace(ROOT, () => `${ROOT}<div id="${EARLY_COVER_ID}">${image}</div>`);
}
