import { randomUUID } from "node:crypto";
import { LIMITS } from "#domain/limits.ts";
import { otherSide, SIDES, type Side } from "#domain/sale/options.ts";
import {
  type Booking,
  isAhead,
  isOver,
  type NewTime,
  overlaps,
  type Times,
  whenOf,
} from "#domain/sale/viewings.ts";
import { DAY_MS, isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { owe } from "#lambdas/mail/owed.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { byStart, type Diary, type DiaryViewing, type ViewingEvent } from "./diary.ts";

// Each of these returns the diary itself where nothing changes, so a repeat tells nobody twice.

export function telling(
  diary: Diary,
  sides: readonly Side[],
  event: ViewingEvent,
  viewing: DiaryViewing,
): Diary {
  const owed = sides.map((to) => ({ ...owe(`viewing-${randomUUID()}`), to, event, viewing }));
  return { ...diary, owed_mail: [...diary.owed_mail, ...owed] };
}

/** An open home is the seller's own event, so they are not told of their own changes to it. */
function sidesTold({ kind }: DiaryViewing, by: Side): readonly Side[] {
  if (kind === "request") return [otherSide(by)];
  return kind === "open_home" && by === "seller" ? ["buyer"] : SIDES;
}

function without(diary: Diary, viewing: DiaryViewing | undefined): Diary {
  return { ...diary, viewings: diary.viewings.filter(({ id }) => id !== viewing?.id) };
}

function withNew(
  diary: Diary,
  conversation_id: string,
  kind: DiaryViewing["kind"],
  { start_time, end_time }: Times,
): Diary {
  const viewings = byStart(diary.viewings);
  if (viewings.filter((one) => !isOver(one)).length >= LIMITS.comingViewings)
    throw new Problem(409, "This home has as many viewings booked as it can take.");
  const viewing = { id: randomUUID(), conversation_id, kind, start_time, end_time, sequence: 0 };
  // The oldest go first, and those have all ended.
  const next = { ...diary, viewings: [...viewings.slice(-2 * LIMITS.comingViewings), viewing] };
  return kind === "request" ? next : telling(next, SIDES, "booked", viewing);
}

export function moved(
  diary: Diary,
  viewing: DiaryViewing,
  { start_time, end_time }: Times,
  by: Side,
): Diary {
  const next = { ...viewing, start_time, end_time, sequence: viewing.sequence + 1 };
  const viewings = diary.viewings.map((one) => (one.id === viewing.id ? next : one));
  return telling({ ...diary, viewings }, sidesTold(viewing, by), "moved", next);
}

/** Cancels those that are picked and have yet to end. */
export function cancelled(
  diary: Diary,
  isPicked: (viewing: DiaryViewing) => boolean,
  by: Side,
  cause?: "sold" | "removed",
): Diary {
  let next = diary;
  for (const viewing of diary.viewings.filter((one) => !isOver(one) && isPicked(one))) {
    const isDeclined = viewing.kind === "request" && by === "seller";
    const event = cause ?? (isDeclined ? "declined" : "cancelled");
    const last = { ...viewing, sequence: viewing.sequence + 1 };
    next = telling(without(next, viewing), sidesTold(viewing, by), event, last);
  }
  return next;
}

export function isSameTime(a: Times, b: Times): boolean {
  return a.start_time === b.start_time && a.end_time === b.end_time;
}

export function timesOf({ start_time, minutes }: NewTime): Times {
  if (!isAhead({ start_time })) throw new Problem(400, "That time has passed. Choose a later one.");
  if (start_time > isoAfter(LIMITS.viewingDaysAhead * DAY_MS))
    throw new Problem(400, `A viewing can be up to ${LIMITS.viewingDaysAhead} days ahead.`);
  return { start_time, end_time: isoAfter(minutes * MINUTE_MS, start_time) };
}

export function askedTimes(start_time: string): Times {
  return timesOf({ start_time, minutes: 30 });
}

function comingOf(
  diary: Diary,
  conversationId: string,
  kind: DiaryViewing["kind"],
): DiaryViewing[] {
  return diary.viewings.filter(
    (one) => one.conversation_id === conversationId && one.kind === kind && !isOver(one),
  );
}

/** A buyer is not told whether a time has gone to someone else or been withdrawn. */
function noLongerAvailable(): Problem {
  return new Problem(409, "That time is no longer available. Please choose another.");
}

/** A buyer has one private viewing ahead, so a second moves the first. It also settles their request. */
export function withPrivateViewing(
  diary: Diary,
  conversationId: string,
  times: Times,
  by: Side,
): Diary {
  const [own] = comingOf(diary, conversationId, "private");
  if (own && isSameTime(own, times)) return diary;
  const clash = diary.viewings.find(
    (one) => one !== own && one.kind === "private" && overlaps(one, times),
  );
  if (clash && by === "buyer") throw noLongerAvailable();
  if (clash) throw new Problem(409, `Another viewing is booked for ${whenOf(clash)}.`);
  const settled = without(diary, comingOf(diary, conversationId, "request")[0]);
  return own ? moved(settled, own, times, by) : withNew(settled, conversationId, "private", times);
}

/** The purchaser still has to inspect the home before settlement. */
export function sparedBySale(diary: Diary, conversationId: string): Diary {
  const [own] = comingOf(diary, conversationId, "private");
  if (!own || own.outlasts_sale) return diary;
  const viewings = diary.viewings.map((one) =>
    one === own ? { ...one, outlasts_sale: true } : one,
  );
  return { ...diary, viewings };
}

/** A time that the buyer asks for is taken as a request even if it is booked, which reveals nothing. */
export function withBooking(diary: Diary, conversationId: string, booking: Booking): Diary {
  const { time_id, open_home_id, start_time } = booking;
  if (start_time) {
    const times = askedTimes(start_time);
    const [asked] = comingOf(diary, conversationId, "request");
    const held = [asked ?? [], ...comingOf(diary, conversationId, "private")].flat();
    if (held.some((one) => one.start_time === start_time)) return diary;
    return withNew(without(diary, asked), conversationId, "request", times);
  }
  if (open_home_id) {
    const openHome = diary.open_homes.find((one) => one.id === open_home_id && !isOver(one));
    if (!openHome) throw noLongerAvailable();
    return comingOf(diary, conversationId, "open_home").some((one) => isSameTime(one, openHome))
      ? diary
      : withNew(diary, conversationId, "open_home", openHome);
  }
  const time = diary.times.find((one) => one.id === time_id && isAhead(one));
  if (!time) throw noLongerAvailable();
  return withPrivateViewing(diary, conversationId, time, "buyer");
}

/** A time's id comes from its start, so offering it again only changes its length. */
export function withTimes(diary: Diary, offered: NewTime[]): Diary {
  const added = offered
    .map(timesOf)
    .map((times) => ({ ...times, id: Date.parse(times.start_time).toString(36) }));
  const byId = new Map([...diary.times.filter(isAhead), ...added].map((one) => [one.id, one]));
  if (byId.size > LIMITS.viewingTimes)
    throw new Problem(409, `A listing can offer up to ${LIMITS.viewingTimes} times.`);
  return { ...diary, times: byStart([...byId.values()]) };
}
