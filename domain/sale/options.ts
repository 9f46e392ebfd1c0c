// Kept apart from the schemas so that a page can name the options without loading zod.

export const SIDES = ["buyer", "seller"] as const;
export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === "buyer" ? "seller" : "buyer";
}

export const DOCUMENT_KINDS = {
  lim: "LIM",
  title: "Record of title",
  building_report: "Building report",
  floor_plan: "Floor plan",
  other: "Other document",
} as const;
export type DocumentKind = keyof typeof DOCUMENT_KINDS;

/** What every seller is asked about their home. */
export const DISCLOSURES = {
  leaks: "Has the home had leaks or weathertightness problems?",
  unconsented_work: "Has any building work been done without the consent that it needed?",
  flooding: "Has the home or its land flooded?",
  insurance_claims: "Has there been an insurance or natural hazard claim on the home?",
} as const;
export type Topic = keyof typeof DISCLOSURES;

export const ANSWERS = { yes: "Yes", no: "No", unknown: "Don't know" } as const;

export const BUYER_STAGES = {
  enquired: "Enquired",
  viewing: "Viewing booked",
  viewed: "Viewed",
  offered: "Made an offer",
  under_contract: "Under contract",
  bought: "Bought",
  not_proceeding: "Not proceeding",
} as const;
export type BuyerStage = keyof typeof BUYER_STAGES;

export function isPurchaser({ stage }: { stage: BuyerStage | null }): boolean {
  return stage === "under_contract" || stage === "bought";
}

export const CONVERSATION_REPORT_REASONS = {
  scam: "It looks like a scam",
  abuse: "It is abusive or threatening",
  spam: "It is spam",
  not_me: "I did not send this enquiry",
  other: "Something else",
} as const;

export function optionNames<Name extends string>(options: Record<Name, unknown>): Name[] {
  return Object.keys(options) as Name[];
}

export const DEPOSIT_ADVICE = "Pay a deposit only through a lawyer or an agency's trust account.";

export const UNCONFIRMED_NOTE =
  "This came without the buyer's link or account, so someone else may have written it.";
