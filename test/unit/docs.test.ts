import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromRoot } from "#lib/paths.ts";

const PAGES = ["README.md", ...readdirSync(fromRoot("docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);
const SOURCE_PATH =
  /`((?:bin|docs|domain|environments|lambdas|lib|local|scripts|test|web|\.ci|\.github)\/[\w./-]*)`/g;
/** The pages tell the operator to create this one. */
const NOT_IN_THE_REPOSITORY = ["environments/prod.json"];

const read = (page) => readFileSync(fromRoot(page), "utf8");
const withoutCodeBlocks = (text: string) => text.replace(/^ *```[\s\S]*?^ *```/gm, "");

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(text) {
  return [...withoutCodeBlocks(text).matchAll(/^#+ (.+)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function brokenLinks(page, text) {
  return [...withoutCodeBlocks(text).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)]
    .map(([, link = ""]) => link)
    .filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(fromRoot(target))) return true;
      return anchor !== undefined && !anchorsOf(read(target)).includes(anchor);
    });
}

function missingPaths(text) {
  return [...withoutCodeBlocks(text).matchAll(SOURCE_PATH)]
    .map(([, path = ""]) => path)
    .filter((path) => !existsSync(fromRoot(path)) && !NOT_IN_THE_REPOSITORY.includes(path));
}

describe.each(PAGES)("%s", (page) => {
  test("links only to files and headings that exist", () => {
    expect(brokenLinks(page, read(page))).toEqual([]);
  });

  test("names only source paths that exist", () => {
    expect(missingPaths(read(page))).toEqual([]);
  });
});

test("a broken link, anchor or path is noticed", () => {
  const links = "[a](api.md#limits) [b](lost.md) [c](api.md#lost) [d](#lost) [e](https://x.test)";
  expect(brokenLinks("docs/api.md", links)).toEqual(["lost.md", "api.md#lost", "#lost"]);
  expect(missingPaths("`domain/limits.ts` and `domain/lost.ts`")).toEqual(["domain/lost.ts"]);
});
