import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { ok } from "#test/support/http.ts";

/** If the kill interrupts an e-mail, the job waits a minute before it sends that e-mail again. */
const MAIL_PATIENCE_MS = 3 * MINUTE_MS;

async function everyItem(member, path, cursor = "") {
  const { items, next_cursor } = ok(await member.get(`${path}?limit=100&cursor=${cursor}`));
  return next_cursor ? [...items, ...(await everyItem(member, path, next_cursor))] : items;
}

/** Counts each enquiry's e-mails, after the job has sent them all or the time has run out. */
async function mailsFor(stack, enquiries) {
  const deadline = Date.now() + MAIL_PATIENCE_MS;
  for (;;) {
    await stack.runJob("mail");
    const mail = await stack.mail();
    const counts = enquiries.map(
      ({ message }) => mail.filter(({ text }) => text.includes(message)).length,
    );
    if (!counts.includes(0) || Date.now() > deadline) return counts;
    await sleep(5000);
  }
}

/** Looks on the sellers' dashboards, and in their mail, for every write that was acknowledged. */
export async function audit(stack, clients) {
  const found = new Map();
  for (const seller of new Set(clients.map(({ seller }) => seller))) {
    for (const path of ["/api/me/properties", "/api/me/enquiries"])
      for (const item of await everyItem(seller, path)) found.set(item.id, item);
  }
  const listings = clients.flatMap(({ listing, created }) => [listing.id, ...created]);
  const enquiries = clients.flatMap((client) => client.enquiries);
  const mails = await mailsFor(stack, enquiries);
  const isKept = ({ listing, acknowledgedPrice }) =>
    found.get(listing.id)?.price >= acknowledgedPrice;
  return {
    listings: listings.length,
    enquiries: enquiries.length,
    lostListings: listings.filter((id) => !found.has(id)).length,
    lostEdits: clients.filter((client) => !isKept(client)).length,
    lostEnquiries: enquiries.filter(({ id }) => !found.has(id)).length,
    unmailed: mails.filter((count) => count === 0).length,
    mailedTwice: mails.filter((count) => count > 1).length,
  };
}
