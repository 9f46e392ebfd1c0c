import { createHmac } from "node:crypto";
import { SECOND_MS } from "#domain/time/duration.ts";
import type { Account } from "./account.ts";
import { type Event, type Sale, unixTime } from "./objects.ts";

export const WEBHOOK_SECRET = "whsec_local";

const RETRY_MS = 15 * SECOND_MS;

/** Signs events and sends them to the site, again and again until it accepts them. */
export class Webhooks {
  readonly #account: Account;
  readonly #url: string;
  readonly #timer: NodeJS.Timeout;

  constructor(account: Account, origin: string) {
    this.#account = account;
    this.#url = `${origin}/api/webhooks/stripe`;
    this.#timer = setInterval(() => account.sales.map((sale) => this.flush(sale)), RETRY_MS);
  }

  /** Returns the status that the site answered with, or 0 if it did not answer. */
  async send(sale: Sale, event: Event): Promise<number> {
    const body = JSON.stringify(event, null, 2);
    const time = unixTime();
    const signature = createHmac("sha256", WEBHOOK_SECRET).update(`${time}.${body}`).digest("hex");
    const headers = {
      "content-type": "application/json; charset=utf-8",
      "stripe-signature": `t=${time},v1=${signature}`,
    };
    const answer = await fetch(this.#url, { method: "POST", headers, body }).catch(() => null);
    await answer?.body?.cancel();
    if (answer?.ok) {
      sale.undelivered = sale.undelivered.filter((id) => id !== event.id);
      this.#account.save();
    }
    return answer?.status ?? 0;
  }

  /** Sends what a sale has waiting, unless it is held. */
  async flush(sale: Sale): Promise<void> {
    for (const event of sale.events) {
      if (!sale.hold && sale.undelivered.includes(event.id)) await this.send(sale, event);
    }
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
