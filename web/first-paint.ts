// Runs before the app has downloaded, as a script of its own, so it can import nothing.

/** How long the app waits for the first frame. A background tab never draws one. */
const FRAME_WAIT_MS = 150;
/** The same where that frame is a listing's cover, which must download first. */
const COVER_WAIT_MS = 1000;

// Every page shares index.html, and only a script can tell that this one is the home page.
if (location.pathname === "/") {
  const hero = document.querySelector<HTMLTemplateElement>("#first-paint");
  if (hero) document.getElementById("root")?.append(hero.content);

  // The app's own requests, which must have these very addresses, then find their answers waiting.
  for (const href of location.search ? [] : ["/api/featured", "/api/properties"]) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}

new Worker(document.currentScript?.dataset.worker ?? "");

// The app is downloading already, but running it would hold up what the HTML can show by itself.
const app = Object.assign(document.createElement("script"), {
  type: "module",
  src: document.currentScript?.dataset.app,
});
const hasEarlyContent = document.querySelector("h1, img") !== null;
const heldScripts = [
  ...document.querySelectorAll<HTMLLinkElement>("link[rel=modulepreload][media]"),
].filter(({ media }) => !matchMedia(media).matches);
const frameWait = heldScripts.length > 0 ? COVER_WAIT_MS : FRAME_WAIT_MS;
const painted = new Promise((resolve) => {
  setTimeout(resolve, hasEarlyContent ? frameWait : 0);
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName("first-contentful-paint").length > 0) resolve(null);
  }).observe({ type: "paint", buffered: true });
});
void painted.then(() => {
  const preloads = heldScripts.map((link) => Object.assign(link.cloneNode(), { media: "" }));
  document.head.append(app, ...preloads);
});

// Until the visitor first stirs, what is off screen is not laid out (see `.below-fold`). A reload
// or Back is left alone, because it must restore an exact position.
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (visit?.type === "navigate") {
  const { dataset } = document.documentElement;
  dataset.untouched = "";
  for (const type of ["pointerdown", "keydown", "scroll", "beforeprint"]) {
    addEventListener(type, () => delete dataset.untouched, { once: true, passive: true });
  }
}
