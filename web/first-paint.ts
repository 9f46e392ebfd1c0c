// Runs before the app has downloaded, as a script of its own, so it can import nothing.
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
