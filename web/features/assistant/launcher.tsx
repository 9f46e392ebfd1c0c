import { clsx } from "clsx";
import { MessageCircle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Spinner } from "#web/ui/spinner.tsx";
import { createStore, useStore } from "#web/ui/store.ts";
import { toast } from "#web/ui/toast.tsx";

// Only this file ships with the page. The panel loads when it is first opened.

const opened = createStore<typeof import("./panel.tsx") | null>(null);
const close = (): void => opened.set(null);

/** Belongs to the layout, so that an open panel stays open from page to page. */
export function AssistantOutlet(): ReactNode {
  const loaded = useStore(opened);
  return loaded && <loaded.AssistantPanel onClose={close} />;
}

/** Below the `lg` width it sits in the gap that a bar at the foot of the screen leaves for it. */
export function AssistantButton({ inBar = false }: { inBar?: boolean }): ReactNode {
  const isOpen = useStore(opened) !== null;
  const [isLoading, setLoading] = useState(false);

  async function open(): Promise<void> {
    setLoading(true);
    await import("./panel.tsx").then(opened.set, () =>
      toast.error(
        "The assistant could not be loaded",
        "Check your connection and reload the page.",
      ),
    );
    setLoading(false);
  }

  return (
    <button
      type="button"
      data-assistant-button
      aria-label="AI Property Assistant"
      aria-haspopup="dialog"
      aria-expanded={isOpen}
      title="AI Property Assistant"
      className={clsx(
        "fixed left-3 z-30 grid size-12 place-items-center rounded-full border border-white/40 bg-bush-900 text-white transition-colors hover:bg-bush-700 sm:max-lg:left-5 print:hidden",
        inBar ? "bottom-2 lg:bottom-5 lg:shadow-raised" : "bottom-3 shadow-raised sm:bottom-5",
      )}
      onClick={isOpen ? close : open}
    >
      {isLoading ? <Spinner /> : <MessageCircle aria-hidden className="size-5" />}
    </button>
  );
}
