import type { KindName } from "#domain/deployment/table.ts";
import { closures } from "#lambdas/accounts/closures.ts";
import { handovers } from "#lambdas/accounts/handovers.ts";
import { shelfMarks } from "#lambdas/accounts/shelves.ts";
import { accounts } from "#lambdas/accounts/store.ts";
import { invitations } from "#lambdas/agencies/invitations.ts";
import { rounds } from "#lambdas/alerts/round.ts";
import { watchlists } from "#lambdas/alerts/store.ts";
import { orders } from "#lambdas/billing/store.ts";
import { letters } from "#lambdas/checks/letters.ts";
import { notes, scorecards, sheets } from "#lambdas/counts/store.ts";
import { conversationReports } from "#lambdas/enquiries/conversation-reports.ts";
import { conversations } from "#lambdas/enquiries/conversations.ts";
import { enquiries } from "#lambdas/enquiries/store.ts";
import { mailRations } from "#lambdas/enquiries/stranger-mail.ts";
import { feeds } from "#lambdas/feeds/store.ts";
import { unlistedOutcomes } from "#lambdas/feeds/unlisted-outcomes.ts";
import { layoutLists } from "#lambdas/imports/layouts.ts";
import { countedSaves, statsCounters } from "#lambdas/listings/stats.ts";
import { listingRecords } from "#lambdas/listings/store.ts";
import { tallies } from "#lambdas/listings/tally.ts";
import { outbox } from "#lambdas/mail/store.ts";
import { decisions } from "#lambdas/moderation/decision-log.ts";
import { packs } from "#lambdas/packs/store.ts";
import { rateCounters } from "#lambdas/platform/http/allowance.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";
import type { ItemKind } from "#lambdas/platform/table/kind.ts";
import { restores } from "#lambdas/restore/marker.ts";
import { checklists } from "#lambdas/sale/checklists.ts";
import { diaries } from "#lambdas/sale/diary.ts";
import { homeNoteLists } from "#lambdas/saved-homes/notes.ts";
import { savedHomeLists } from "#lambdas/saved-homes/store.ts";
import { homeMarks } from "#lambdas/screening/home-marks.ts";
import { reportFiles } from "#lambdas/screening/report-files.ts";
import { screenings } from "#lambdas/screening/screenings.ts";
import { takenDownHomes } from "#lambdas/screening/taken-down-homes.ts";
import { changeCursors } from "#lambdas/search/follow-changes.ts";
import { reminders } from "#lambdas/stale-homes/store.ts";
import { fingerprints } from "#lambdas/uploads/fingerprints.ts";
import { uploads } from "#lambdas/uploads/store.ts";

/** Every kind of item. Closing an account erases a member's items in this order. */
export const ITEM_KINDS: { [Name in KindName]: ItemKind<Name> } = {
  feed: feeds,
  unlisted_outcome: unlistedOutcomes,
  invitation: invitations,
  order: orders,
  listing: listingRecords,
  tally: tallies,
  count_note: notes,
  count_sheet: sheets,
  scorecard: scorecards,
  stats: statsCounters,
  counted_save: countedSaves,
  diary: diaries,
  pack: packs,
  checklist: checklists,
  enquiry: enquiries,
  conversation: conversations,
  conversation_report: conversationReports,
  reports: reportFiles,
  screening: screenings,
  home_mark: homeMarks,
  taken_down_home: takenDownHomes,
  letter: letters,
  decision: decisions,
  upload: uploads,
  fingerprint: fingerprints,
  favourites: savedHomeLists,
  home_notes: homeNoteLists,
  saved_searches: watchlists,
  import_layouts: layoutLists,
  reminder: reminders,
  shelf_mark: shelfMarks,
  handover: handovers,
  profile: accounts,
  closure: closures,
  mail: outbox,
  rate: rateCounters,
  mail_ration: mailRations,
  alert_round: rounds,
  change_cursor: changeCursors,
  restore: restores,
};

const byName = new Map<unknown, ItemKind>(Object.entries(ITEM_KINDS));

/** Undefined for an item of a kind that only a later release knows. */
export function kindOf(item: Item): ItemKind | undefined {
  return byName.get(item.kind);
}
