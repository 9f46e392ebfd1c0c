import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { visitorId } from "#lambdas/platform/http/allowance.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { type Conversation, countBuyersConversations } from "./conversations.ts";

// Anyone can type anyone's address into an enquiry, so mail to an unconfirmed one is rationed.

function rationKey(id: string): Key {
  return { pk: `RATE#${id}`, sk: "MAIL" };
}

/** It names each e-mail, where an allowance only counts, so that trying one again costs nothing. */
export const mailRations = new Entity({
  kind: "mail_ration",
  owner: { type: "environment" },
  schema: z.object({
    id: z.string(),
    sent: z.array(z.object({ mail_id: z.string(), to: z.string(), at: z.string() })),
  }),
  key: ({ id }) => rationKey(id),
  expiresAt: () => isoAfter(DAY_MS),
});

/** Whether the address's owner has confirmed this conversation or another. */
export async function isKnownBuyer({ contact, confirmed_at }: Conversation): Promise<boolean> {
  if (confirmed_at || !contact) return contact !== null;
  return (await countBuyersConversations(contact.email, "confirmed")) > 0;
}

/** Whether this e-mail may go, given those of its sort that the address has had in 24 hours. */
export async function takeRation(
  email: string,
  sort: "receipt" | "replies",
  mailId: string,
  isKnown: boolean,
): Promise<boolean> {
  const limit = isKnown ? LIMITS.dailyMailsToKnownBuyer : 1;
  // One mailbox has any number of addresses with a +tag, so those also share the higher limit.
  const id = visitorId(email.replace(/\+.*@/, "@"), sort);
  const to = visitorId(email, sort);
  const isThis = ({ mail_id }: { mail_id: string }): boolean => mail_id === mailId;
  const ration = await mailRations.update(rationKey(id), (current) => {
    const sent = current?.sent.filter(({ at }) => at > isoAfter(-DAY_MS)) ?? [];
    const isUsedUp =
      sent.filter((one) => one.to === to).length >= limit ||
      sent.length >= LIMITS.dailyMailsToKnownBuyer;
    if (sent.some(isThis) || isUsedUp) return current;
    return { id, sent: [...sent, { mail_id: mailId, to, at: new Date().toISOString() }] };
  });
  return ration?.sent.some(isThis) ?? false;
}
