import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { COVER_SIZES } from "#domain/listings/page.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Dots } from "./dots.tsx";

export type CarouselProps = {
  images: string[];
  title: string;
  index: number;
  onIndexChange: (index: number) => void;
};

type Props = CarouselProps & { fullScreen?: boolean; onOpen?: () => void; className: string };

const ARROW =
  "absolute top-1/2 grid size-10 -translate-y-1/2 place-items-center rounded-full bg-surface/90 text-ink shadow-raised hover:bg-surface";

function indexAt(track: HTMLElement): number {
  return Math.round(track.scrollLeft / (track.clientWidth || 1));
}

/** Swiping uses the browser's scroll snapping. The buttons and keys scroll the same element. */
export function Carousel(props: Props): ReactNode {
  const { images, title, index, onIndexChange, fullScreen, onOpen, className } = props;
  const track = useRef<HTMLDivElement>(null);
  const count = images.length;

  useLayoutEffect(() => {
    const element = track.current;
    // Skip the measuring at first, because it would force a layout before the first paint.
    if (!element || (index === 0 && !element.dataset.moved)) return;
    element.dataset.moved = "true";
    if (indexAt(element) !== index) element.scrollLeft = index * element.clientWidth;
  }, [index]);

  function go(to: number): void {
    onIndexChange((to + count) % count);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: count - 1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  }

  return (
    <section
      aria-label="Photos"
      aria-roledescription="carousel"
      className={clsx("relative", className)}
      onKeyDown={onKeyDown}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls */}
      <div
        ref={track}
        role="group"
        aria-label="Photo viewer"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
        tabIndex={0}
        className="absolute inset-0 flex snap-x snap-mandatory overflow-x-auto overscroll-x-contain rounded-[inherit] [scrollbar-width:none]"
        onScroll={({ currentTarget }) => {
          if (indexAt(currentTarget) !== index) onIndexChange(indexAt(currentTarget));
        }}
      >
        {[...images.entries()].map(([place, src]) => (
          <div
            key={place}
            aria-hidden={place !== index}
            className="size-full shrink-0 snap-center snap-always"
          >
            {Math.abs(place - index) <= 1 && (
              <Photo
                src={src}
                alt={`${title}, photo ${place + 1} of ${count}`}
                sizes={fullScreen ? "100vw" : COVER_SIZES}
                priority={place === index}
                fit={fullScreen ? "contain" : "cover"}
                className={clsx("size-full", onOpen && "cursor-zoom-in")}
                onClick={onOpen}
              />
            )}
          </div>
        ))}
      </div>
      {count > 1 && (
        <>
          <button
            type="button"
            aria-label="Previous photo"
            className={clsx(ARROW, "left-3")}
            onClick={() => go(index - 1)}
          >
            <ChevronLeft aria-hidden className="size-5" />
          </button>
          <button
            type="button"
            aria-label="Next photo"
            className={clsx(ARROW, "right-3")}
            onClick={() => go(index + 1)}
          >
            <ChevronRight aria-hidden className="size-5" />
          </button>
          <Dots count={count} index={index} onChoose={go} />
          <p
            role="status"
            className="absolute top-3 left-3 rounded-full bg-ink/80 px-2.5 py-1 font-semibold text-white text-xs tabular-nums"
          >
            <span className="sr-only">Photo </span>
            {index + 1} of {count}
          </p>
        </>
      )}
    </section>
  );
}
