// Shows the home page's hero and starts its first requests while the app is still downloading.
// This is a script of its own, so it can import nothing.

// Every page shares index.html, and only a script can tell that this one is the home page.
if (location.pathname === "/") {
  const hero = document.querySelector<HTMLTemplateElement>("#first-paint");
  if (hero) document.getElementById("root")?.append(hero.content);

  // The browser reuses these answers only if the app asks for exactly the same addresses.
  for (const href of location.search ? [] : ["/api/featured", "/api/properties"]) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}
