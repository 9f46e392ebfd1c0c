import { Parser } from "htmlparser2";
import { formatNumber } from "#domain/text/quantities.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";

export class Element {
  readonly attributes: Record<string, string | undefined> = {};
  readonly children: Element[] = [];
  /** All the text inside, its children's included. */
  content = "";
  /** The tag without its namespace prefix. */
  readonly name: string;

  constructor(readonly tag: string) {
    this.name = withoutPrefix(tag);
  }

  get text(): string {
    return this.content.trim();
  }
}

/** A real feed has far fewer elements and attributes at the largest size that can be uploaded. */
const MOST_NODES = 400_000;
export const MOST_DEPTH = 100;
/** Some feeds put HTML in a description without escaping it. */
const BREAKS = new Map(Object.entries({ br: "\n", li: "\n", p: "\n\n" }));

export function withoutPrefix(name: string): string {
  return name.replace(/^(?!xmlns:)[^:]*:/, "");
}

function malformed(detail: string): Problem {
  return new Problem(400, `The XML is cut off or damaged: ${detail.slice(0, 200)}`);
}

/**
 * The document's root element. The parser skips a DOCTYPE, so no entity is fetched or expanded.
 * It also forgives a bare "&" in a link, which feeds often have and strict parsers refuse.
 */
export function parseXml(file: string): Element {
  const xml = file.replace(/\r\n?/g, "\n");
  const document = new Element("");
  const ancestors: Element[] = [];
  let current = document;
  let nodes = 0;

  function refuse(fault: string): never {
    const line = xml.slice(0, parser.endIndex).split("\n").length;
    throw malformed(`line ${line}: ${fault}`);
  }

  function countNode(): void {
    if (++nodes <= MOST_NODES) return;
    throw new Problem(
      413,
      `The XML has more than the limit of ${formatNumber(MOST_NODES)} elements and attributes.`,
    );
  }

  /** The parser would repair a wrong closing tag by guessing, which could lose a value. */
  class MatchingParser extends Parser {
    override onclosetag(start: number, end: number): void {
      const tag = xml.slice(start, end);
      const isInProlog = document.children.length === 0;
      if (tag !== current.tag && !isInProlog) refuse(`</${tag}> does not match the open tag.`);
      super.onclosetag(start, end);
    }
  }

  const parser: Parser = new MatchingParser(
    {
      onopentagname(tag) {
        countNode();
        if (ancestors.length === MOST_DEPTH) refuse("its tags are nested too deeply.");
        if (current === document && document.children[0]) refuse(`<${tag}> follows the last tag.`);
        const element = new Element(tag);
        if (/^[uo]l$/.test(element.name)) current.content += "\n";
        current.children.push(element);
        ancestors.push(current);
        current = element;
      },
      onattribute(name, value, quote) {
        countNode();
        if (!quote) refuse(`${name} has no value in quote marks.`);
        current.attributes[withoutPrefix(name)] = value.trim();
      },
      ontext(text) {
        current.content += text;
      },
      onclosetag() {
        const text = current.content + (BREAKS.get(current.name) ?? "");
        current = ancestors.pop() ?? document;
        current.content += text;
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  const [root] = document.children;
  if (!root || current !== document) throw malformed("it ends before its last tag.");
  return root;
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
