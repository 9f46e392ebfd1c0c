import { CircleAlert, CircleCheck, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { createStore, useStore } from "./store.ts";

// Toasts ship with the first page, so that they can report a lost connection. sonner would take up
// all that is left of that page's script budget.

type Content = { title: string; description?: string; undo?: () => void };
type Toast = Content & { id: number; tone: "success" | "warning" | "error" };

const SHOWN_MS = { brief: 5000, long: 9000 };
const MOST_SHOWN = 3;
const toasts = createStore<Toast[]>([]);
let lastId = 0;
/** Toasts up to this one were shown before the visitor last did something. */
let lastOldId = 0;

for (const action of ["click", "keydown", "change"]) {
  addEventListener(
    action,
    () => {
      lastOldId = lastId;
    },
    { capture: true },
  );
}

function show(tone: Toast["tone"], content: Content): void {
  const others = toasts
    .get()
    // A new toast replaces one with the same title, so that a form's errors do not pile up.
    .filter(({ title }) => title !== content.title)
    // A success outdates earlier errors, but not one that came of the same action.
    .filter((shown) => tone === "error" || shown.tone === "success" || shown.id > lastOldId);
  lastId += 1;
  toasts.set([...others, { id: lastId, tone, ...content }].slice(-MOST_SHOWN));
}

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

export const toast = {
  /** Takes back a toast that has proved untrue. */
  withdraw: (title: string): void =>
    toasts.set(toasts.get().filter((shown) => shown.title !== title)),
  success: (title: string, description?: string): void => show("success", { title, description }),
  /** For something that worked, but not with the effect that was hoped for. */
  warning: (title: string, description: string): void => show("warning", { title, description }),
  error: (title: string, description?: string): void => show("error", { title, description }),
  undoable: (title: string, description: string, undo: () => void): void =>
    show("success", { title, description, undo }),
};

function ToastCard({ id, tone, title, description, undo }: Toast): ReactNode {
  const [isHeld, setHeld] = useState(false);
  const shownMs = tone !== "success" || undo ? SHOWN_MS.long : SHOWN_MS.brief;
  useEffect(() => {
    const timer = isHeld ? undefined : setTimeout(() => dismiss(id), shownMs);
    return () => clearTimeout(timer);
  }, [id, shownMs, isHeld]);

  return (
    <li
      className="pointer-events-auto flex animate-appear items-start gap-3 rounded-base border bg-surface py-3 pr-2 pl-4 shadow-raised max-sm:nth-last-[n+3]:hidden"
      // A toast can appear under a double click, whose second half would dismiss or undo it.
      onClickCapture={(click) => click.detail > 1 && click.stopPropagation()}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {tone !== "success" ? (
        <CircleAlert
          aria-hidden
          className={`mt-1.5 size-5 shrink-0 ${tone === "error" ? "text-accent" : "text-gold-800"}`}
        />
      ) : (
        <CircleCheck aria-hidden className="mt-1.5 size-5 shrink-0 text-bush-600" />
      )}
      <div className="min-w-0 flex-1 py-1.5 text-sm">
        <p className="font-semibold">{title}</p>
        {description && <p className="mt-0.5 text-muted">{description}</p>}
      </div>
      {undo && (
        <button
          type="button"
          className="link h-8 shrink-0 px-1 text-sm"
          onClick={() => {
            dismiss(id);
            undo();
          }}
        >
          Undo
        </button>
      )}
      <button
        type="button"
        aria-label="Dismiss"
        className="grid size-8 shrink-0 place-items-center rounded-full text-muted hover:bg-sunken"
        onClick={() => dismiss(id)}
      >
        <X aria-hidden className="size-4" />
      </button>
    </li>
  );
}

/** Renders outside the app's root, because an open dialog hides the root from screen readers. */
export function Toaster(): ReactNode {
  return createPortal(
    <section
      aria-label="Notifications"
      aria-live="polite"
      data-toasts
      // On a phone it leaves room for an open dialog's Close button.
      className="pointer-events-none fixed inset-x-4 top-18 z-60 sm:left-auto sm:w-96 max-sm:[body:has([role$=dialog])_&]:top-2 max-sm:[body:has([role$=dialog])_&]:right-16"
    >
      <ol className="flex flex-col gap-2">
        {useStore(toasts).map((shown) => (
          <ToastCard key={shown.id} {...shown} />
        ))}
      </ol>
    </section>,
    document.body,
  );
}
