// What the server's head and the web app's listing page must agree on.

/** The id of the JSON element that holds the listing. */
export const INLINED_LISTING_ID = "listing-data";

/** The cover's `sizes`. If the preload's differed, the browser would fetch two copies. */
export const COVER_SIZES = "(min-width: 1024px) 820px, 100vw";

/** The id of the template, in the built `index.html`, that names this page's scripts. */
export const LISTING_PRELOADS_ID = "listing-preloads";

/** The id of the element that shows the cover until the app has started. */
export const EARLY_COVER_ID = "early-cover";
