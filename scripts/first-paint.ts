import { readFile } from "node:fs/promises";
import { transform } from "esbuild";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { FILTERS } from "#domain/search/filter-table.ts";
import { HeroPlaceholder } from "#web/features/hero/hero.tsx";

const SOURCE = new URL("../web/first-paint.ts", import.meta.url);
const SCRIPT_NAME = "first-paint.js";
const FIRST_FONTS = /-latin-.*\.woff2$/;

/** Adds to `index.html` the font preloads, the home page's hero, and the script that shows it. */
export function firstPaint(): Plugin {
  return {
    name: "first-paint",
    apply: "build",
    async buildStart() {
      const source = await readFile(SOURCE, "utf8");
      const { code } = await transform(source, {
        loader: "ts",
        format: "iife",
        minify: true,
        define: { SEARCH_PARAMETERS: JSON.stringify([...Object.keys(FILTERS), "view"]) },
      });
      this.emitFile({ type: "asset", name: SCRIPT_NAME, source: code });
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const script = Object.values(bundle).find(
        (file) => file.type === "asset" && file.names.includes(SCRIPT_NAME),
      );
      if (!script) throw new Error(`The build has no ${SCRIPT_NAME}`);
      const fonts = Object.keys(bundle).filter((file) => FIRST_FONTS.test(file));
      const hero = renderToStaticMarkup(createElement(HeroPlaceholder));
      return [
        ...fonts.map(
          (file): HtmlTagDescriptor => ({
            tag: "link",
            attrs: { rel: "preload", as: "font", crossorigin: true, href: `/${file}` },
            injectTo: "head",
          }),
        ),
        { tag: "template", attrs: { id: "first-paint" }, children: hero, injectTo: "body" },
        { tag: "script", attrs: { src: `/${script.fileName}` }, injectTo: "body" },
      ];
    },
  };
}
