import type { Listing } from "#domain/listings/listing.ts";
import type { Desk } from "./desk.ts";
import type { DocumentKind } from "./options.ts";

type Sale = Pick<Desk, "documents" | "disclosures" | "times" | "viewings" | "buyers"> & {
  listing: Listing;
};

type Step = {
  phase: "Prepare" | "Find buyers" | "Offers" | "Settle";
  label: string;
  /** General guidance, and never an opinion on a particular sale. */
  advice: string;
  /** Left out where the site cannot know. */
  isSeenDone?: (sale: Sale) => boolean;
  /** A tick by hand would seem to change the listing's status, so there can be none. */
  isStatus?: true;
};

const hasDocument =
  (wanted: DocumentKind) =>
  ({ documents }: Sale): boolean =>
    documents.some(({ kind }) => kind === wanted);

const isSold = ({ listing }: Sale): boolean => listing.status === "sold";

const STEPS = {
  lawyer: {
    phase: "Prepare",
    label: "Choose a lawyer or conveyancer",
    advice: "They prepare the agreement, hold the deposit and transfer the title.",
  },
  title: {
    phase: "Prepare",
    label: "Add the record of title",
    advice: "Order it from Land Information New Zealand, or ask your lawyer.",
    isSeenDone: hasDocument("title"),
  },
  lim: {
    phase: "Prepare",
    label: "Add the LIM",
    advice: "Your council supplies it. Order early, as it can take ten working days.",
    isSeenDone: hasDocument("lim"),
  },
  disclosures: {
    phase: "Prepare",
    label: "Answer the four questions",
    advice: "Say what you know. Ask your lawyer what else you should tell buyers.",
    isSeenDone: ({ disclosures }) => Object.values(disclosures).every(Boolean),
  },
  photos: {
    phase: "Prepare",
    label: "Add photos",
    advice: "Take them in daylight, and put the best one first.",
    isSeenDone: ({ listing }) => listing.images.length > 0,
  },
  publish: {
    phase: "Find buyers",
    label: "Publish the listing",
    advice: "Nobody can enquire about a draft. Publish it from Edit.",
    isStatus: true,
    isSeenDone: ({ listing }) => listing.listed_at !== null,
  },
  viewings: {
    phase: "Find buyers",
    label: "Offer viewing times or an open home",
    advice: "Have someone with you, and put valuables away.",
    isSeenDone: ({ listing, times, viewings }) =>
      listing.open_homes.length + times.length > 0 ||
      viewings.some(({ kind }) => kind !== "request"),
  },
  reply: {
    phase: "Find buyers",
    label: "Answer a buyer",
    advice: "Replying on this site keeps your email address private.",
    isSeenDone: ({ buyers }) => buyers.some(({ is_answered }) => is_answered),
  },
  offer: {
    phase: "Offers",
    label: "Record an offer",
    advice: "An offer comes as a written sale and purchase agreement. Note it on the buyer's page.",
    isSeenDone: ({ buyers }) => buyers.some(({ offer }) => offer),
  },
  agreement: {
    phase: "Offers",
    label: "Have your lawyer read the agreement",
    advice: "Do this before you sign. Once both sides have signed, it binds you.",
  },
  under_contract: {
    phase: "Offers",
    label: "Mark the home under contract",
    advice: "Once both sides have signed, use the button at the top of this page.",
    isStatus: true,
    isSeenDone: (sale) => sale.listing.status === "under_contract" || isSold(sale),
  },
  conditions: {
    phase: "Offers",
    label: "See each condition met",
    advice: "Your lawyer confirms each one. We email you before the dates that you record.",
    isSeenDone: (sale) =>
      isSold(sale) ||
      sale.buyers.some(
        ({ stage, offer }) =>
          stage === "under_contract" && offer?.conditions.every(({ is_met }) => is_met),
      ),
  },
  sold: {
    phase: "Settle",
    label: "Mark the home sold",
    advice: "Do this when your lawyer says that the agreement is unconditional.",
    isStatus: true,
    isSeenDone: isSold,
  },
  inspection: {
    phase: "Settle",
    label: "Let the buyer inspect before settlement",
    advice: "They check that the home and its chattels are as agreed.",
  },
  settlement: {
    phase: "Settle",
    label: "Settle, and hand over the keys",
    advice: "Keep the keys, and your insurance, until your lawyer has the money.",
  },
} as const satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;
export const CHECKLIST: Record<StepName, Step> = STEPS;
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

export function checklistOf(sale: Sale, ticked: string[]): Desk["checklist"] {
  return STEP_NAMES.map((step) => {
    if (CHECKLIST[step].isSeenDone?.(sale)) return { step, done_by: "site" };
    return { step, done_by: ticked.includes(step) && !CHECKLIST[step].isStatus ? "seller" : null };
  });
}
