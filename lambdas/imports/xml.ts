import { XMLParser, XMLValidator } from "fast-xml-parser";
import { Problem } from "#lambdas/platform/http/problem.ts";

export type Element = {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
};

type Node = Record<string, unknown>;

// With the DOCTYPE cut out and the parser's entities off, nothing in a file can fetch or expand.
const DOCTYPE = /<!DOCTYPE[^[>]*(\[.*?\]\s*)?>/s;
const BUILT_IN = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
const LAST_CODE_POINT = 0x10ffff;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  processEntities: false,
  parseTagValue: false,
  trimValues: false,
  removeNSPrefix: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
  cdataPropName: "#cdata",
});

/** XML's own five names and character numbers. Any other entity stays as written. */
function unescapeXml(text: string): string {
  return text.replace(/&(#x?[\da-f]{1,7}|\w{2,4});/gi, (written, name: string) => {
    const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : (BUILT_IN.get(name) ?? written);
  });
}

function textOf(node: Node): string {
  if (typeof node["#text"] === "string") return unescapeXml(node["#text"]);
  if ("#cdata" in node) return (node["#cdata"] as Node[]).map((part) => part["#text"]).join("");
  if ("br" in node) return "\n";
  const inner = Object.values(node).find(Array.isArray) as Node[] | undefined;
  return inner?.map(textOf).join("") ?? "";
}

function toElements(nodes: Node[]): Element[] {
  return nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => /^\w/.test(key));
    if (!name) return [];
    const attributes = Object.entries(node[":@"] ?? {}).map(([key, value]) => [
      key,
      unescapeXml(String(value)).trim(),
    ]);
    return {
      name,
      attributes: Object.fromEntries(attributes),
      children: toElements(node[name] as Node[]),
      get text() {
        return textOf(node).trim();
      },
    };
  });
}

function malformed(detail: string): Problem {
  return new Problem(400, `The XML is cut off or damaged: ${detail.slice(0, 200)}`);
}

/** The document's root element. */
export function parseXml(file: string): Element {
  const start = file.search(/<\w/);
  const xml = file
    .trimStart()
    .replace(DOCTYPE, (doctype, _subset, at: number) =>
      at <= start ? doctype.replace(/[^\n]/g, "") : doctype,
    );
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const endsEarly = !/<\/(\w+:)?propertyList\s*>/.test(xml);
    throw malformed(
      endsEarly ? "it ends before its last tag." : `line ${verdict.err.line}: ${verdict.err.msg}`,
    );
  }
  try {
    const [root] = toElements(parser.parse(xml));
    if (root) return root;
  } catch (error) {
    throw malformed(error instanceof Error ? error.message : String(error));
  }
  throw malformed("it has no elements.");
}

/** The first element down a path of names. */
export function find(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce(
    (parent, name) => parent?.children.find((child) => child.name === name),
    element,
  );
}

export function findAll(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

/** Undefined where the element is absent or empty. */
export function textAt(element: Element | undefined, ...path: string[]): string | undefined {
  return find(element, ...path)?.text || undefined;
}
