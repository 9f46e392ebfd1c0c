import { escapeHtml } from "#domain/html.ts";
import { environment } from "#lambdas/platform/environment.ts";

/** A part of a message. Every string is plain text, and is escaped here. */
export type Block =
  | { heading: string }
  | { text: string }
  | { quote: string }
  | { facts: [label: string, value: string][] }
  | { button: string; url: string }
  | { link: string; url: string }
  | { small: string };

const GREEN = "#1f4034";
const MUTED = "#5c635e";

function lines(text: string): string {
  return escapeHtml(text).replaceAll("\n", "<br>");
}

function toHtml(block: Block): string {
  if ("heading" in block)
    return `<h1 style="font:600 22px Georgia,serif;color:${GREEN}">${lines(block.heading)}</h1>`;
  if ("text" in block) return `<p>${lines(block.text)}</p>`;
  if ("small" in block) return `<p style="font-size:13px;color:${MUTED}">${lines(block.small)}</p>`;
  if ("quote" in block) {
    return `<blockquote style="margin:16px 0;padding:4px 16px;border-left:3px solid ${GREEN}">${lines(block.quote)}</blockquote>`;
  }
  if ("facts" in block) {
    const rows = block.facts.map(
      ([label, value]) =>
        `<tr><td style="padding:2px 16px 2px 0;color:${MUTED}">${lines(label)}</td><td>${lines(value)}</td></tr>`,
    );
    return `<table>${rows.join("")}</table>`;
  }
  const [label, style] =
    "button" in block
      ? [
          block.button,
          `display:inline-block;padding:10px 18px;border-radius:10px;background:${GREEN};color:#fff;text-decoration:none`,
        ]
      : [block.link, `color:${GREEN}`];
  return `<p><a href="${escapeHtml(block.url)}" style="${style}">${lines(label)}</a></p>`;
}

function toText(block: Block): string {
  if ("heading" in block) return block.heading;
  if ("text" in block) return block.text;
  if ("small" in block) return block.small;
  if ("quote" in block) return block.quote;
  if ("facts" in block) return block.facts.map(([label, value]) => `${label}: ${value}`).join("\n");
  return `${"button" in block ? block.button : block.link}: ${block.url}`;
}

/** The text and HTML bodies of one message. */
export function compose(content: Block[]): { text: string; html: string } {
  const blocks = [
    ...content,
    { small: `${environment.PRODUCT_NAME}: find your perfect home in New Zealand` },
  ];
  return {
    text: blocks.map(toText).join("\n\n"),
    html: `<!doctype html><html lang="en-NZ"><body style="margin:0;padding:24px;background:#faf7f1;font:16px/1.5 Arial,sans-serif;color:#1d2420"><div style="max-width:560px;margin:auto">${blocks.map(toHtml).join("")}</div></body></html>`,
  };
}
