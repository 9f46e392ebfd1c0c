import { readFile } from "node:fs/promises";
import { transform } from "esbuild";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { HeroPlaceholder } from "#web/features/hero/hero.tsx";

/** Files of `web/` that run before the app, each as a script of its own. */
const EARLY_SCRIPTS = ["first-paint", "warm-dates"];
const FIRST_FONTS = /-latin-.*\.woff2$/;
const APP_SCRIPT = /<script type="module" crossorigin src="([^"]+)"><\/script>/;

/** Puts the home page's hero in `index.html`, and leaves `web/first-paint.ts` to start the app. */
export function firstPaint(): Plugin {
  return {
    name: "first-paint",
    apply: "build",
    async buildStart() {
      for (const name of EARLY_SCRIPTS) {
        const source = await readFile(new URL(`../web/${name}.ts`, import.meta.url), "utf8");
        const { code } = await transform(source, { loader: "ts", format: "iife", minify: true });
        this.emitFile({ type: "asset", name: `${name}.js`, source: code });
      }
    },
    transformIndexHtml(html, { bundle = {} }) {
      const [src, worker] = EARLY_SCRIPTS.map((name) => {
        const script = Object.values(bundle).find(
          (file) => file.type === "asset" && file.names.includes(`${name}.js`),
        );
        if (!script) throw new Error(`The build has no ${name}.js`);
        return `/${script.fileName}`;
      });
      const app = APP_SCRIPT.exec(html)?.[1];
      if (!app) throw new Error("index.html does not load the app");
      const fonts = Object.keys(bundle).filter((file) => FIRST_FONTS.test(file));
      const hero = renderToStaticMarkup(createElement(HeroPlaceholder));
      const tags: HtmlTagDescriptor[] = [
        ...fonts.map(
          (file): HtmlTagDescriptor => ({
            tag: "link",
            attrs: { rel: "preload", as: "font", crossorigin: true, href: `/${file}` },
            injectTo: "head",
          }),
        ),
        { tag: "template", attrs: { id: "first-paint" }, children: hero, injectTo: "body" },
        { tag: "script", attrs: { src, "data-app": app, "data-worker": worker }, injectTo: "body" },
      ];
      // At low priority, so that styles, fonts and a cover photo arrive first.
      return {
        html: html.replace(
          APP_SCRIPT,
          `<link rel="modulepreload" fetchpriority="low" crossorigin href="${app}">`,
        ),
        tags,
      };
    },
  };
}
