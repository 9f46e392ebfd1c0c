import { escapeHtml } from "#domain/text/html.ts";
import type { Reply } from "./http.ts";
import type { Mail } from "./inbox.ts";

const SHOWN = 100;

const STYLE = `
body { margin: 0; background: #faf7f1; color: #1d2420; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 46rem; margin: auto; padding: 1rem 1rem 3rem; overflow-wrap: anywhere }
h1, h2 { font-family: Georgia, serif; color: #1f4034 }
h2 { margin: 0; font-size: 1.2rem }
form { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center }
input, button { padding: .5rem .9rem; border: 1px solid #5c635e; border-radius: 10px; font: inherit }
input { flex: 1; min-width: 0 }
button { background: #1f4034; color: #fff }
article { margin-top: 1rem; padding: 1rem; border: 1px solid #e2ddd2; border-radius: 10px; background: #fff }
p { margin: .25rem 0; color: #5c635e }
pre { white-space: pre-wrap; font: inherit }
summary { cursor: pointer }
iframe { width: 100%; height: 30rem; border: 0 }`;

const sentAt = new Intl.DateTimeFormat("en-NZ", {
  dateStyle: "medium",
  timeStyle: "medium",
  timeZone: "Pacific/Auckland",
});

function article({ subject, to, reply_to, sent_at, text, html, attachments = [] }: Mail): string {
  const files = attachments.map(
    (file) =>
      `<p><a download="${escapeHtml(file.name)}" href="data:application/octet-stream;base64,${Buffer.from(file.text).toString("base64")}">${escapeHtml(file.name)}</a></p>`,
  );
  const facts = [`To ${to}`, reply_to && `Reply to ${reply_to}`, sentAt.format(new Date(sent_at))];
  const document = escapeHtml(`${html}<base target="_blank">`);
  const preview = `<details><summary>As HTML</summary><iframe title="${escapeHtml(subject)}" loading="lazy" sandbox="allow-popups allow-popups-to-escape-sandbox" srcdoc="${document}"></iframe></details>`;
  return `<article><h2>${escapeHtml(subject)}</h2><p>${escapeHtml(facts.filter(Boolean).join(" · "))}</p><pre>${escapeHtml(text)}</pre>${files.join("")}${html && preview}</article>`;
}

export function inboxPage(mail: Mail[], to: string): Reply {
  const note =
    mail.length === 0
      ? "No e-mail yet. Sign-up codes and enquiries arrive here."
      : `Showing the newest ${Math.min(mail.length, SHOWN)} of ${mail.length}. None of it leaves this computer.`;
  return {
    status: 200,
    headers: {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy":
        "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:",
    },
    body: `<!doctype html><html lang="en-NZ"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,"><title>Local mail</title><style>${STYLE}</style><main><h1>Local mail</h1><form><label for="to">To</label><input id="to" name="to" value="${escapeHtml(to)}"><button>Refresh</button></form><p>${note}</p>${mail.slice(0, SHOWN).map(article).join("")}</main></html>`,
  };
}
