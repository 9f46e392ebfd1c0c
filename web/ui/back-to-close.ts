import { useEffect, useEffectEvent } from "react";

// While anything covers the page, the history ends in a spare copy of the page's own entry. Back
// then uses up the copy and closes what is on top. The router never learns of the copy.

type Entry = { state: { idx?: number; isSpare?: boolean }; url: string };

const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);

/** How to close each thing that is open, with the topmost last. */
const closers: (() => void)[] = [];
/** Set while the browser stands on the spare entry. */
let spare: Entry | null = null;
/** Set while we step back off the spare entry. It holds the writes that must wait for that. */
let waiting: (() => void)[] | null = null;

function noteEntry(): void {
  spare = history.state?.isSpare ? { state: history.state, url: location.href } : null;
}

/** Waits a moment, so that one dialog can give way to another, or to a new page, with no step. */
function settle(): void {
  setTimeout(() => {
    if (waiting) return;
    if (closers.length > 0 && !spare) {
      push({ ...history.state, isSpare: true }, "");
      noteEntry();
    } else if (closers.length === 0 && spare) {
      waiting = [];
      history.back();
    }
  });
}

function onPopState(event: PopStateEvent): void {
  const [left, writes] = [spare, waiting];
  waiting = null;
  if (left && left.state.idx === event.state?.idx) {
    event.stopImmediatePropagation();
    // The page may have changed its address while it was covered.
    replace({ ...left.state, isSpare: false }, "", left.url);
    if (!writes) closers.at(-1)?.();
  }
  noteEntry();
  for (const write of writes ?? []) write();
  settle();
}

function afterAnyStep(write: (state: object, url?: string | URL | null) => void): typeof push {
  return (state, _title, url) => {
    const run = (): void => {
      write(state, url);
      noteEntry();
      settle();
    };
    if (waiting) waiting.push(run);
    else run();
  };
}

/** Call this before the router is made, so that it hears of Back before the router does. */
export function watchBackButton(): void {
  // A new page takes the spare entry's place, so that none is left in the middle of the history.
  history.pushState = afterAnyStep((state, url) => (spare ? replace : push)(state, "", url));
  history.replaceState = afterAnyStep((state, url) =>
    replace({ ...state, isSpare: spare !== null }, "", url),
  );
  addEventListener("popstate", onPopState);
  // A reload closes everything, but leaves the browser on the spare entry.
  noteEntry();
  settle();
}

/** Makes Back close something that covers the page. `Dialog` does this already. */
export function useBackToClose(isOpen: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!isOpen) return;
    const closer = (): void => close();
    closers.push(closer);
    settle();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      settle();
    };
  }, [isOpen]);
}
