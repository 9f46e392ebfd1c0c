import { CircleAlert, CircleCheck, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { createStore, useStore } from "./store.ts";

// Toasts ship with the first page, so that they can report a lost connection. sonner would take up
// all that is left of that page's script budget.

type Toast = { id: number; tone: "success" | "error"; title: string; description?: string };

const SHOWN_MS = { success: 5000, error: 9000 };
const MOST_SHOWN = 4;
const toasts = createStore<Toast[]>([]);
let lastId = 0;

function show(tone: Toast["tone"], title: string, description?: string): void {
  // A new toast replaces one with the same title, so that a form's errors do not pile up.
  const others = toasts.get().filter((shown) => shown.title !== title);
  lastId += 1;
  toasts.set([...others, { id: lastId, tone, title, description }].slice(-MOST_SHOWN));
}

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

export const toast = {
  success: (title: string, description?: string): void => show("success", title, description),
  error: (title: string, description?: string): void => show("error", title, description),
};

function ToastCard({ id, tone, title, description }: Toast): ReactNode {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    const timer = isHeld ? undefined : setTimeout(() => dismiss(id), SHOWN_MS[tone]);
    return () => clearTimeout(timer);
  }, [id, tone, isHeld]);

  return (
    <li
      className="pointer-events-auto flex animate-appear items-start gap-3 rounded-base border bg-surface py-3 pr-2 pl-4 shadow-raised"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {tone === "error" ? (
        <CircleAlert aria-hidden className="mt-1.5 size-5 shrink-0 text-accent" />
      ) : (
        <CircleCheck aria-hidden className="mt-1.5 size-5 shrink-0 text-bush-600" />
      )}
      <div className="min-w-0 flex-1 py-1.5 text-sm">
        <p className="font-semibold">{title}</p>
        {description && <p className="mt-0.5 text-muted">{description}</p>}
      </div>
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
