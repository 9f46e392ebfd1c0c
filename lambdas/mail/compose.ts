import { escapeHtml } from "#domain/text/html.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

type Card = { card: string; lines: string[]; url: string | null; image: string | null };

/** A part of a message. Every string is plain text, and is escaped here. */
export type Block =
  | { heading: string }
  | { subheading: string }
  | Card
  | { text: string }
  | { quote: string }
  | { facts: [label: string, value: string][] }
  | { button: string; url: string }
  | { link: string; url: string }
  | { small: string };

const GREEN = "#1f4034";
const MUTED = "#5c635e";
/** Without a viewport, a phone lays the mail out for a desktop and shrinks it. */
const HEAD =
  '<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"></head>';

function lines(text: string): string {
  return escapeHtml(text).replaceAll("\n", "<br>");
}

function cardHtml({ card, url, image, lines: details }: Card): string {
  const title = url
    ? `<a href="${escapeHtml(url)}" style="color:${GREEN}">${lines(card)}</a>`
    : lines(card);
  const photo = image
    ? `<td width="108" valign="top" style="padding:14px 0 14px 14px"><img src="${escapeHtml(image)}" alt="" width="108" style="display:block;border-radius:6px"></td>`
    : "";
  return `<table role="presentation" width="100%" style="margin:8px 0;background:#fff;border:1px solid #e4dfd3;border-radius:10px"><tr>${photo}<td style="padding:14px"><b>${title}</b><div style="font-size:14px">${lines(details.join("\n"))}</div></td></tr></table>`;
}

function toHtml(block: Block): string {
  if ("card" in block) return cardHtml(block);
  if ("subheading" in block)
    return `<h2 style="margin:24px 0 8px;font:600 18px Georgia,serif">${lines(block.subheading)}</h2>`;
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
        `<tr><td style="padding:2px 16px 2px 0;white-space:nowrap;color:${MUTED}">${lines(label)}</td><td>${lines(value)}</td></tr>`,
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
  if ("card" in block) return [block.card, ...block.lines, block.url].filter(Boolean).join("\n");
  if ("subheading" in block) return block.subheading;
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
    html: `<!doctype html><html lang="en-NZ">${HEAD}<body style="margin:0;padding:24px 16px;word-break:break-word;background:#faf7f1;font:16px/1.5 Arial,sans-serif;color:#1d2420"><div style="max-width:560px;margin:auto">${blocks.map(toHtml).join("")}</div></body></html>`,
  };
}
