import { posix } from "node:path";
import { Parser } from "htmlparser2";
import { formatNumber } from "#domain/text/quantities.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { MOST_DEPTH, withoutPrefix } from "./xml.ts";
import { unpackXml } from "./zip.ts";

export type Attributes = Record<string, string | undefined>;

/** Called as each element closes, with the text directly inside it. */
type Visitor = (name: string, attributes: Attributes, text: string, parent?: string) => void;
export type Relation = { type: string; target: string };

/** A sheet of 2,000 listings in 100 columns has about 1.2 million. */
const MOST_NODES = 2_000_000;

/** The XML files inside a workbook. They are read as streams, because they can be large. */
export class WorkbookParts {
  readonly #parts: Map<string, Buffer>;
  #nodes = 0;

  constructor(bytes: Buffer) {
    this.#parts = unpackXml(bytes);
  }

  #countNode(): void {
    if (++this.#nodes <= MOST_NODES) return;
    throw new Problem(
      413,
      `The workbook has more than the limit of ${formatNumber(MOST_NODES)} XML elements and attributes. Copy the listings to a new one.`,
    );
  }

  /** A part can be read once, so that many sheets cannot all name the same large one. */
  scan(path: string, visit: Visitor): void {
    const part = this.#parts.get(path.toLowerCase());
    if (!part) throw new Error(`The workbook has no part ${path}`);
    this.#parts.delete(path.toLowerCase());
    const open: { name: string; attributes: Attributes; text: string }[] = [];
    const parser = new Parser(
      {
        onopentagname: (tag) => {
          this.#countNode();
          const depth = open.push({ name: withoutPrefix(tag), attributes: {}, text: "" });
          if (depth > MOST_DEPTH) throw new Error(`${path} is nested too deeply`);
        },
        onattribute: (name, value) => {
          this.#countNode();
          const element = open.at(-1);
          if (element) element.attributes[withoutPrefix(name)] = value;
        },
        ontext: (text) => {
          this.#countNode();
          const element = open.at(-1);
          if (element) element.text += text;
        },
        onclosetag: () => {
          const element = open.pop();
          if (element) visit(element.name, element.attributes, element.text, open.at(-1)?.name);
        },
      },
      { xmlMode: true },
    );
    parser.write(part.toString());
    if (open.length > 0) throw new Error(`${path} is cut off`);
  }

  /** What a part refers to, by id: other parts by their paths, and links as they stand. */
  relationsOf(path: string): Map<string | undefined, Relation> {
    const { dir, base } = posix.parse(path);
    const file = posix.join(dir, "_rels", `${base}.rels`);
    const relations = new Map<string | undefined, Relation>();
    if (!this.#parts.has(file.toLowerCase())) return relations;
    this.scan(file, (_, { Id, Type = "", Target = "", TargetMode }) => {
      const target = TargetMode === "External" ? Target : posix.resolve("/", dir, Target).slice(1);
      relations.set(Id, { type: posix.basename(Type), target });
    });
    return relations;
  }
}
