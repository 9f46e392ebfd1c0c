import { useEffect, useState } from "react";
import { z } from "zod";
import { attemptSchema } from "./attempt.ts";
import { formValuesSchema } from "./values.ts";

// Typing that has not been saved is kept in this browser. Each open form has a key of its own and
// holds a lock of that name, so a new tab picks up only typing that no other tab is showing.

const unsavedSchema = z.object({
  values: formValuesSchema,
  /** What the typing started from, so that changes made elsewhere since can be merged in. */
  base: formValuesSchema,
  attempt: attemptSchema.nullable(),
});
export type Unsaved = z.infer<typeof unsavedSchema>;

export type UnsavedStore = {
  /** What was there when the form opened. */
  found: Unsaved | null;
  write: (unsaved: Unsaved | null) => void;
  /** Keeps the typing from other forms until `work` ends, even if this one closes first. */
  holdDuring: (work: () => Promise<void>) => Promise<void>;
};

function read(key: string): Unsaved | null {
  try {
    return unsavedSchema.parse(JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return null;
  }
}

function write(key: string, unsaved: Unsaved | null): void {
  try {
    if (unsaved) localStorage.setItem(key, JSON.stringify(unsaved));
    else localStorage.removeItem(key);
  } catch {
    // With storage full the form still works, but a reload empties it.
  }
}

function savingLock(key: string): string {
  return `${key} saving`;
}

/** Takes this tab's own typing, or else some that was left behind, until `closed` is aborted. */
async function claim(form: string, closed: AbortSignal): Promise<UnsavedStore> {
  const { held = [] } = await navigator.locks.query();
  closed.throwIfAborted();
  const isFree = (key: string): boolean => !held.some(({ name }) => name === key);
  // A copy of typing that is on its way to the server would list the home twice.
  const kept = Object.keys(localStorage).filter(
    (key) => `${key}.`.startsWith(`${form}.`) && isFree(savingLock(key)),
  );
  const source = kept.find((key) => key === sessionStorage.getItem(form)) ?? kept.find(isFree);
  // A duplicated tab names the original's key as its own, so it goes on with a copy.
  const key = source && isFree(source) ? source : `${form}.${crypto.randomUUID()}`;
  const found = source ? read(source) : null;
  write(key, found);
  sessionStorage.setItem(form, key);
  const isClosed = new Promise<void>((end) => closed.addEventListener("abort", () => end()));
  void navigator.locks.request(key, () => isClosed);
  return {
    found,
    write: (unsaved) => write(key, unsaved),
    async holdDuring(work) {
      await navigator.locks.request(savingLock(key), work);
    },
  };
}

/** For a browser that forbids storage. */
const NO_STORE: UnsavedStore = {
  found: null,
  write: () => undefined,
  holdDuring: (work) => work(),
};

/** Null for the moment that it takes to find the typing. */
export function useUnsavedStore(memberId: string, listingId = "new"): UnsavedStore | null {
  const [store, setStore] = useState<UnsavedStore | null>(null);
  useEffect(() => {
    const closing = new AbortController();
    claim(`verandah.unsaved.${memberId}.${listingId}`, closing.signal)
      .catch(() => NO_STORE)
      .then((claimed) => closing.signal.aborted || setStore(claimed));
    return () => closing.abort();
  }, [memberId, listingId]);
  return store;
}
