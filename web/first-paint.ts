// Runs before the app has downloaded, as a script of its own, so it can import nothing.

/** How long the app waits for the first frame. A background tab never draws one. */
const FRAME_WAIT_MS = 150;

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

// The app is downloading already, but running it would hold up what the HTML can show by itself.
const app = Object.assign(document.createElement("script"), {
  type: "module",
  src: document.currentScript?.dataset.app,
});
const hasEarlyContent = document.querySelector("h1, img") !== null;
const painted = new Promise((resolve) => {
  setTimeout(resolve, hasEarlyContent ? FRAME_WAIT_MS : 0);
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName("first-contentful-paint").length > 0) resolve(null);
  }).observe({ type: "paint", buffered: true });
});
void painted.then(() => document.head.append(app));
