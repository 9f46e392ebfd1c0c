import { hasWaitedADay } from "#domain/agencies/waiting.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { listingsOf } from "./agencies.ts";
import { ok } from "./http.ts";
import { uniqueWord } from "./samples.ts";

export const summaryOf = async (member) => ok(await member.get("/api/me/summary"));

/** What a summary should say, from the member's own lists. */
export async function countedFromLists(member) {
  const listings = await listingsOf(member);
  const enquiries = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = ok(await member.get(`/api/me/enquiries?limit=100&cursor=${cursor}`));
    enquiries.push(...page.items);
    cursor = page.next_cursor;
  }
  return {
    listings: listings.length,
    active: listings.filter(({ status }) => status === "for_sale").length,
    views: listings.reduce((sum, { views_count }) => sum + views_count, 0),
    enquiries: enquiries.length,
    enquiries_24h: enquiries.filter(({ created_at }) => created_at > isoAfter(-DAY_MS)).length,
    unread: enquiries.filter(({ status }) => status === "unread").length,
    waiting: enquiries.filter(hasWaitedADay).length,
  };
}

export async function readUnitsOf({ units }, action) {
  const before = units.reads;
  await action();
  return units.reads - before;
}

export function spreadsheetOf(rows) {
  const street = `${uniqueWord()} Street`;
  const description = "A sunny family home close to the shops. ".repeat(30);
  const row = (_, n) => `${n + 1} ${street},Kelburn,Wellington,850k,3,${description}`;
  const heading = "Address,Suburb,City,Price,Bedrooms,Description";
  return [heading, ...Array.from({ length: rows }, row)].join("\n");
}
