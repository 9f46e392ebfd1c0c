import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useBackToClose } from "#web/ui/back-to-close.ts";
import { Carousel, type CarouselProps } from "./carousel.tsx";

/** The browser's own modal traps focus, closes on Escape, and returns focus. */
export function Lightbox({
  onClose,
  ...carousel
}: CarouselProps & { onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  useBackToClose(true, () => dialog.current?.close());
  return (
    <dialog
      ref={dialog}
      aria-label="Photos, full screen"
      onClose={onClose}
      className="on-dark fixed inset-0 flex size-full max-h-none max-w-none overscroll-contain bg-black"
    >
      <Carousel {...carousel} fullScreen className="flex-1" />
      <button
        type="button"
        aria-label="Close"
        className="absolute top-3 right-3 grid size-11 place-items-center rounded-full bg-surface text-ink"
        onClick={() => dialog.current?.close()}
      >
        <X aria-hidden className="size-5" />
      </button>
    </dialog>
  );
}
