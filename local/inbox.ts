import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Endpoints, json } from "./http.ts";
import { inboxPage } from "./inbox-page.ts";

export type Mail = {
  from: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  reply_to: string | null;
  headers: Record<string, string>;
  attachments?: { name: string; content_type: string; text: string }[];
  sent_at: string;
};

function parseLine(line: string): Mail[] {
  try {
    return [JSON.parse(line)];
  } catch {
    // Blank, or cut short by a kill.
    return [];
  }
}

/** Every e-mail that the stack has sent, one JSON line each. */
export class Inbox {
  readonly #path: string;
  readonly #mail: Mail[];

  constructor(dataDir: string) {
    this.#path = join(dataDir, "mail.jsonl");
    this.#mail = existsSync(this.#path)
      ? readFileSync(this.#path, "utf8").split("\n").flatMap(parseLine)
      : [];
  }

  deliver(message: Omit<Mail, "sent_at">): void {
    const mail = { ...message, sent_at: new Date().toISOString() };
    // The newline comes first, so that a half-written line cannot corrupt the next one.
    appendFileSync(this.#path, `\n${JSON.stringify(mail)}`);
    this.#mail.push(mail);
  }

  #newestFirst(url: URL): Mail[] {
    // An unescaped + in an address arrives as a space.
    const to = url.searchParams.get("to")?.trim().replaceAll(" ", "+").toLowerCase();
    return this.#mail.filter((mail) => !to || mail.to.toLowerCase() === to).reverse();
  }

  readonly endpoints: Endpoints = {
    "GET /_local/mail.json": ({ url }) => json({ items: this.#newestFirst(url) }),
    "GET /_local/mail": ({ url }) =>
      inboxPage(this.#newestFirst(url), url.searchParams.get("to") ?? ""),
  };
}
