import { SquarePen, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import { useLocation, useMatch } from "react-router-dom";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { useSiteConfig } from "#web/shared/site/site-config.ts";
import { useBackToClose } from "#web/ui/back-to-close.ts";
import { useStore } from "#web/ui/store.ts";
import { chat, send, startAgain } from "./chat.ts";
import { Composer } from "./composer.tsx";
import { Transcript } from "./transcript.tsx";

/** Here the panel floats beside the page. On anything smaller it takes the whole screen. */
const ROOMY = matchMedia("(min-width: 40rem) and (min-height: 32rem)");

const FLOATING =
  "bottom-20 left-5 z-45 h-125 max-h-[calc(100dvh-6rem)] w-96 rounded-base border shadow-raised";
const HEADER_BUTTON =
  "grid size-11 shrink-0 place-items-center rounded-base transition-colors hover:bg-bush-700";

function followRoom(onChange: () => void): () => void {
  ROOMY.addEventListener("change", onChange);
  return () => ROOMY.removeEventListener("change", onChange);
}

/** A panel that fills the screen would hide the page that one of its links has opened. */
function useCloseOnNavigation(isWanted: boolean, onClose: () => void): void {
  const { key } = useLocation();
  const previous = useRef(key);
  useEffect(() => {
    if (isWanted && previous.current !== key) onClose();
    previous.current = key;
  }, [key, isWanted, onClose]);
}

export function AssistantPanel({ onClose }: { onClose: () => void }): ReactNode {
  const exchanges = useStore(chat);
  const isFloating = useSyncExternalStore(followRoom, () => ROOMY.matches);
  const isOffline = useSiteConfig()?.offlineAssistant;
  const property_id = useMatch("/property/:id")?.params.id;
  const show_demo_data = useDemoPreference().isShown;
  const panel = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useCloseOnNavigation(!isFloating, onClose);
  useBackToClose(!isFloating, onClose);

  // On a phone, focusing the input would raise the keyboard over the chat.
  const settleFocus = (): void => (isFloating ? input : panel).current?.focus();
  function ask(question: string): void {
    // A suggestion or a retry is about to vanish, and would take the focus with it.
    if (document.activeElement !== input.current) settleFocus();
    void send(question, { property_id, show_demo_data });
  }
  const shared = { isOnListing: property_id !== undefined, onAsk: ask };

  return (
    <Dialog.Root open modal={!isFloating} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-ground" />
        <Dialog.Content
          ref={panel}
          aria-describedby={undefined}
          className={`fixed flex animate-appear flex-col overflow-hidden bg-ground outline-none print:hidden ${isFloating ? FLOATING : "inset-0 z-50"}`}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            settleFocus();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement !== document.body) return;
            document.querySelector<HTMLElement>("[data-assistant-button]")?.focus();
          }}
          onInteractOutside={(event) => event.preventDefault()}
          onEscapeKeyDown={(event) => {
            if (!panel.current?.contains(document.activeElement)) event.preventDefault();
          }}
        >
          <div className="on-dark flex items-center bg-bush-900 py-1.5 pr-1.5 pl-4 text-white">
            <Dialog.Title className="flex-1 text-lg">AI Property Assistant</Dialog.Title>
            {exchanges.length > 0 && (
              <button
                type="button"
                aria-label="New conversation"
                title="New conversation"
                className={HEADER_BUTTON}
                onClick={() => {
                  settleFocus();
                  startAgain();
                }}
              >
                <SquarePen aria-hidden className="size-4.5" />
              </button>
            )}
            <Dialog.Close aria-label="Close" className={HEADER_BUTTON}>
              <X aria-hidden className="size-5" />
            </Dialog.Close>
          </div>
          {isOffline && (
            <p className="bg-gold-50 px-4 py-1.5 text-gold-800 text-xs">
              <strong className="font-semibold">Offline assistant:</strong> set rules, not an AI
              model.
            </p>
          )}
          <Transcript exchanges={exchanges} {...shared} />
          <Composer inputRef={input} isPending={Boolean(exchanges.at(-1)?.isPending)} {...shared} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
