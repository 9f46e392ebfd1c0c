import { isDeepStrictEqual } from "node:util";
import { groupBy } from "#domain/places/place.ts";
import { DAY_MS } from "#domain/time/duration.ts";
import { pacedBatches, writeEach } from "#lambdas/platform/jobs/pace.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { isBeingRestored } from "#lambdas/restore/marker.ts";
import {
  type Address,
  readScorecard,
  type Scorecard,
  type Subtotal,
  sheetKey,
  sheets,
  storeRecountTime,
  storeSubtotal,
} from "./store.ts";
import { type Holding, holdingsOf, type Subject } from "./subject.ts";
import { subtotalOf } from "./subtotals.ts";

// Nothing here adds one to a count. An item's figures are copied to its line on a sheet, and the
// sheet's subtotal to the scorecard, so every step is safe to repeat and to race.

const SHEETS = 32;

/** A few at a time, because a sheet can read hundreds of items from one partition. */
async function forEachSheet<T>(all: Iterable<T>, work: (one: T) => Promise<void>): Promise<void> {
  for await (const batch of pacedBatches(all, { batchSize: 4 })) await writeEach(batch, work);
}

function partOf(id: string): string {
  return String(Number.parseInt(derivedId(id).slice(0, 4), 16) % SHEETS);
}

/** It names no agent, and a release that counts other columns gets scorecards of its own. */
export function addressOf({ name, columns }: Subject, { seller_id, holder_id }: Holding): Address {
  return { seller_id, name: derivedId(name, holder_id, ...Object.keys(columns)) };
}

/** An earlier release, after a rollback, changes items without counting them. */
export function isDueRecount({ recountedAt }: Scorecard): boolean {
  return (recountedAt ?? 0) < Date.now() - DAY_MS;
}

/** With `isRecount`, it also goes over the lines that the sheet has, whose items may have gone. */
async function updateSheet(
  subject: Subject,
  holding: Holding,
  part: string,
  ids: string[],
  isRecount: boolean,
): Promise<Subtotal | null> {
  const address = addressOf(subject, holding);
  const sheet = await sheets.update(sheetKey(address, part), async (current) => {
    const { version = 0, lines: before = {} } = current ?? {};
    const checked = new Set([...ids, ...(isRecount ? Object.keys(before) : [])]);
    const lines = Object.fromEntries(Object.entries(before).filter(([id]) => !checked.has(id)));
    // Read after the sheet, so that a slow writer cannot put back older figures.
    for (const entry of await subject.read(holding.seller_id, [...checked])) {
      if (holdingsOf(entry).some((held) => isDeepStrictEqual(held, holding)))
        lines[entry.id] = Object.keys(subject.columns).map((column) => entry.figures[column] ?? 0);
    }
    if (isDeepStrictEqual(lines, before)) return current;
    return { ...address, part, version: version + 1, lines };
  });
  return sheet && subtotalOf(subject, sheet.version, Object.values(sheet.lines));
}

/** Brings a scorecard up to date with these items, and answers it as it was before. */
export async function countItems(
  subject: Subject,
  holding: Holding,
  ids: string[],
): Promise<Scorecard> {
  const address = addressOf(subject, holding);
  const card = await readScorecard(address);
  await forEachSheet(groupBy(ids, partOf), async ([part, idsOfPart]) => {
    const subtotal = await updateSheet(subject, holding, part, idsOfPart, false);
    const [held = 0] = card.subtotals.get(part) ?? [];
    if (subtotal && subtotal[0] > held) await storeSubtotal(address, part, subtotal);
  });
  return card;
}

/** Brings a scorecard up to date with every item of its holding, and drops the times that are past. */
export async function recount(
  subject: Subject,
  holding: Holding,
  card: Scorecard,
): Promise<Scorecard> {
  const address = addressOf(subject, holding);
  // While a restore is under way, more items have yet to arrive.
  const recountedAt = (await isBeingRestored()) ? null : Date.now();
  const idsByPart = groupBy(await subject.idsIn(holding), partOf);
  const subtotals = new Map<string, Subtotal>();
  await forEachSheet(new Set([...idsByPart.keys(), ...card.subtotals.keys()]), async (part) => {
    const subtotal = await updateSheet(subject, holding, part, idsByPart.get(part) ?? [], true);
    if (!subtotal) return;
    subtotals.set(part, subtotal);
    await storeSubtotal(address, part, subtotal);
  });
  if (recountedAt) await storeRecountTime(address, recountedAt);
  return { subtotals, recountedAt };
}
