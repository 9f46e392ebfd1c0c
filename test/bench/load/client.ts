import { setTimeout as sleep } from "node:timers/promises";
import { toSearchParams } from "#domain/search/url.ts";
import { seededRandom } from "#test/bench/random.ts";
import { SEARCHES } from "#test/bench/search/searches.ts";
import { newAddress } from "#test/support/http.ts";
import { enquiryFields, listingFields } from "#test/support/samples.ts";

/** Each action's share of the requests, in percent. */
export const MIX = { search: 45, read: 22, view: 20, enquire: 5, edit: 6, create: 2 };

const PAUSE_WHEN_DOWN_MS = 250;

/** One person with one request in flight. It remembers each write that was acknowledged. */
export class LoadClient {
  created = [];
  enquiries = [];
  /** Each edit raises the price, so a lower price in the table means that an edit was lost. */
  acknowledgedPrice = 0;
  #isStale = false;
  #sent = 0;

  constructor({ number, stack, seller, listing, marketIds }) {
    Object.assign(this, { number, seller, listing, marketIds });
    this.visitor = stack.visitor();
    this.random = seededRandom(number + 1);
  }

  search() {
    return this.visitor.get(`/api/properties?${toSearchParams(this.random.pick(SEARCHES))}`);
  }

  read() {
    return this.visitor.get(`/api/properties/${this.random.pick(this.marketIds)}`);
  }

  view() {
    return this.visitor.post(`/api/properties/${this.random.pick(this.marketIds)}/views`);
  }

  async enquire() {
    const message = `Question ${this.number}-${this.#sent}.`;
    const answer = await this.visitor.post(
      `/api/properties/${this.listing.id}/enquiries`,
      enquiryFields({ message }),
      { "x-local-viewer-address": newAddress() },
    );
    if (answer.status === 201) this.enquiries.push({ id: answer.body.id, message });
    return answer;
  }

  /** After an edit fails, the client reads the listing again, as a person would reload the page. */
  async edit() {
    const path = `/api/me/properties/${this.listing.id}`;
    const price = 500_000 + this.#sent * 1000;
    const reloads = this.#isStale;
    this.#isStale = true;
    const answer = await (reloads
      ? this.seller.get(path)
      : this.seller.put(path, { ...this.listing, price }));
    if (answer.status !== 200) return answer;
    this.#isStale = false;
    this.listing = answer.body;
    if (!reloads) this.acknowledgedPrice = price;
    return answer;
  }

  async create() {
    const answer = await this.seller.post("/api/me/properties", listingFields());
    if (answer.status === 201) this.created.push(answer.body.id);
    return answer;
  }

  /** Sends with no pause until `end`. A status of 0 means that no answer came. */
  async runUntil(end) {
    const nextAction = this.random.weighted(Object.entries(MIX));
    const results = [];
    while (performance.now() < end) {
      const action = nextAction();
      const start = performance.now();
      this.#sent++;
      const { status } = await this[action]().catch(() => ({ status: 0 }));
      results.push({ action, status, ms: performance.now() - start });
      if (status === 0) await sleep(PAUSE_WHEN_DOWN_MS);
    }
    return results;
  }
}
