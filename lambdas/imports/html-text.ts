import { Parser } from "htmlparser2";

const MARKUP =
  /<\/?(?:p|div|br|[uo]l|li|h[1-6]|[biua]|strong|em|span|font|table|su[bp]|img|hr|section|article|center|blockquote)(?:\s[^<>]*)?\/?>/i;
/** Some software escapes its HTML once more on the way out. */
const ESCAPED_MARKUP = /&lt;(?:\/(?:p|div|li)|br ?\/?)&gt;/i;
/** Text with only `&lt;` and `&gt;` is more likely about markup than written in it. */
const ENTITY = /&(?![lg]t;)(?:#\d+|#x[\da-f]+|[a-z]+\d*);/gi;
const UNSEEN = /<(style|script)\b[^<>]*>[^<]*|<!--[^<>]*-->/gi;
/** What stands for each tag that parts text. Any other tag leaves nothing. */
const BREAKS: [RegExp, string][] = [
  [/<\/?(?:p|div|[uo]l|h[1-6r]|table|section|article|blockquote)\b[^<>]*>/gi, "\n\n"],
  [/<sup>2<\/sup>/gi, "²"],
  [/\n?<li\b[^<>]*>/gi, "\n• "],
  [/<(?:br|\/tr)\b[^<>]*>\n?/gi, "\n"],
  [/<\/t[dh]>/gi, " "],
  [/<\/?[a-z][^<>]*>/gi, ""],
];

function decodeEntities(text: string): string {
  let decoded = "";
  const parser = new Parser({
    ontext(part) {
      decoded += part;
    },
  });
  parser.end(text.replaceAll("<", "&lt;"));
  return decoded;
}

/** What a reader would see of text that agency software wrote as HTML. Other text stays as it is. */
export function withoutHtml(written: string): string {
  const text = ESCAPED_MARKUP.test(written) ? decodeEntities(written) : written;
  const hasMarkup = MARKUP.test(text);
  const entities = text.match(ENTITY)?.join("") ?? "";
  if (!hasMarkup && (!entities || decodeEntities(entities) === entities)) return text;
  const bare = hasMarkup
    ? BREAKS.reduce((rest, [tag, mark]) => rest.replace(tag, mark), text.replace(UNSEEN, ""))
    : text;
  return decodeEntities(bare)
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
