import { z } from "zod";
import type { Listing } from "#domain/listings/listing.ts";
import { DOCUMENT_KINDS, type Side } from "#domain/sale/options.ts";
import { DAY_MS, HOUR_MS, isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { fromWallTime } from "#domain/time/wall-time.ts";
import type { Account } from "#lambdas/accounts/store.ts";
import { type Conversation, updateConversation } from "#lambdas/enquiries/conversations.ts";
import { updateInboxRows } from "#lambdas/enquiries/inbox-rows.ts";
import { joinConversation } from "#lambdas/enquiries/joining.ts";
import { enquiries, enquiryKey } from "#lambdas/enquiries/store.ts";
import { findListings } from "#lambdas/listings/store.ts";
import { putDocument } from "#lambdas/packs/files.ts";
import { deskPartition, emptyPack, updatePack } from "#lambdas/packs/store.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { diaries, diaryKey, diaryOf } from "#lambdas/sale/diary.ts";
import { withPrivateViewing, withTimes } from "#lambdas/sale/diary-changes.ts";
import { DEMO_IDS } from "./listings.ts";
import { samplePdf } from "./sample-pdf.ts";

// Invented buyers of the first demo listing. They are written straight to the table, and owe no mail.

const DOCUMENTS = (["lim", "title"] as const).map((kind) => ({
  kind,
  id: derivedId("demo document", kind),
  pdf: samplePdf([DOCUMENT_KINDS[kind], "An invented sample. It describes no real property."]),
}));
export const DEMO_FILE_IDS = DOCUMENTS.map(({ id }) => id);

type Buyer = {
  name: string;
  email: string;
  daysAgo: number;
  /** The enquiry, and then each side in turn. */
  messages: [string, ...string[]];
  record?: (now: Date) => Partial<Conversation>;
  booksViewing?: true;
};

const dayAfter = (days: number, now: Date): string => nzDay(isoAfter(days * DAY_MS, now));

const BUYERS: Buyer[] = [
  {
    name: "Demo Buyer One",
    email: "buyer-one@verandah.test",
    daysAgo: 6,
    messages: [
      "Kia ora, could we see the LIM and the title?",
      "Of course. Both are in the pack on this page.",
      "Thank you. Our lawyer will be in touch with yours.",
      "Good to hear. I will let mine know.",
    ],
    record: (now) => ({
      note: "Has sold already. Would like the garden shed included.",
      offer: {
        amount: 850_000,
        conditions: [
          { name: "Finance", due_on: dayAfter(7, now), is_met: false },
          { name: "Building report", due_on: dayAfter(10, now), is_met: false },
        ],
        settles_on: dayAfter(42, now),
      },
      downloads: DOCUMENTS.map(({ id }) => ({
        document_id: id,
        version: 1,
        at: isoAfter(-5 * DAY_MS, now),
      })),
    }),
  },
  {
    name: "Demo Buyer Two",
    email: "buyer-two@verandah.test",
    daysAgo: 2,
    messages: [
      "We cannot make the open home. Is another time possible?",
      "Yes. I have added some times, so pick whichever suits.",
      "Booked, thanks. Is there parking on the street?",
    ],
    booksViewing: true,
  },
  {
    name: "Demo Buyer Three",
    email: "buyer-three@verandah.test",
    daysAgo: 0.1,
    messages: ["Does the living room get the afternoon sun?"],
  },
];

const demoBuyerSchema = z.object({ email: z.enum(BUYERS.map(({ email }) => email)) });

/** Whether an item of the table is part of this invented sale. */
export function isOfDemoSale(item: Item): boolean {
  if (item.kind === "enquiry") return demoBuyerSchema.safeParse(item).success;
  if (item.kind === "conversation") return demoBuyerSchema.safeParse(item.contact).success;
  return DEMO_IDS.slice(0, 1).some((id) => item.pk === deskPartition(id));
}

/** Answers the conversation's id. */
async function loadBuyer(listing: Listing, buyer: Buyer, now: Date): Promise<string | undefined> {
  const { name, email, daysAgo, messages, record } = buyer;
  const [message, ...later] = messages;
  const id = derivedId("demo enquiry", email);
  const created_at = isoAfter(-daysAgo * DAY_MS, now);
  const row = await enquiries.update(enquiryKey(listing.user_id, id), () => ({
    id,
    name,
    email,
    phone: null,
    message,
    created_at,
    status: "unread" as const,
    property_id: listing.id,
    property: listing,
    unconfirmed: false,
    latest_message: null,
    conversation_id: null,
    owed_mail: [],
  }));
  const conversationId = (await joinConversation(row))?.conversation_id;
  if (!conversationId || later.length === 0) return conversationId ?? undefined;
  const conversation = await updateConversation(conversationId, (current) => ({
    ...current,
    ...record?.(now),
    confirmed_at: created_at,
    messages: messages.map((text, position) => {
      const from: Side = position % 2 === 0 ? "buyer" : "seller";
      return {
        ...(position === 0 ? { id, is_enquiry: true } : { id: `${id}-${position}` }),
        from,
        message: text,
        created_at: isoAfter(position * (HOUR_MS + 7 * MINUTE_MS), created_at),
        is_read: position < later.length,
      };
    }),
  }));
  await updateInboxRows(conversation);
  return conversationId;
}

async function loadPack(listing: Listing, now: Date): Promise<void> {
  const at = isoAfter(-7 * DAY_MS, now);
  await Promise.all(DOCUMENTS.map(({ id, pdf }) => putDocument(id, pdf)));
  await updatePack(listing, (current) => {
    const pack = emptyPack(listing, current);
    return {
      ...pack,
      loose_files: pack.loose_files.filter(({ id }) => !DEMO_FILE_IDS.includes(id)),
      documents: DOCUMENTS.map(({ id, kind, pdf }) => ({
        id,
        kind,
        name: `${DOCUMENT_KINDS[kind]} (invented)`,
        file_id: id,
        size: pdf.length,
        version: 1,
        updated_at: at,
      })),
      disclosures: {
        leaks: { answer: "yes", detail: "A flashing over the back door was replaced.", at },
        unconsented_work: { answer: "unknown", detail: null, at },
        flooding: { answer: "no", detail: null, at },
        insurance_claims: { answer: "no", detail: null, at },
      },
    };
  });
}

async function loadDiary(listing: Listing, bookerId: string | undefined, now: Date): Promise<void> {
  const offered = ["16:30", "17:00", "17:30"].flatMap((time) => {
    const start_time = fromWallTime({ date: dayAfter(4, now), time });
    return start_time ? { start_time, minutes: 30 } : [];
  });
  const diary = withTimes(diaryOf(listing, null), offered);
  const [first] = diary.times;
  const booked = bookerId && first ? withPrivateViewing(diary, bookerId, first, "buyer") : diary;
  await diaries.update(diaryKey(listing.id), () => ({ ...booked, owed_mail: [] }));
}

export async function loadDemoSale(seller: Account): Promise<void> {
  const now = new Date();
  const [listing] = await findListings(DEMO_IDS.slice(0, 1), { consistent: true });
  if (listing?.user_id !== seller.id) return;
  const ids = await Promise.all(BUYERS.map((buyer) => loadBuyer(listing, buyer, now)));
  const bookerId = ids[BUYERS.findIndex(({ booksViewing }) => booksViewing)];
  await Promise.all([loadPack(listing, now), loadDiary(listing, bookerId, now)]);
}
