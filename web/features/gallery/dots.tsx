import { clsx } from "clsx";
import type { ReactNode } from "react";

/** As many as fit on a phone. With more photos, the row slides along with the one shown. */
const MOST_DOTS = 10;

type DotsProps = { count: number; index: number; onChoose: (index: number) => void };

export function Dots({ count, index, onChoose }: DotsProps): ReactNode {
  const first = Math.max(0, Math.min(index - MOST_DOTS / 2, count - MOST_DOTS));
  const places = [...Array(count).keys()].slice(first, first + MOST_DOTS);
  return (
    <div className="absolute bottom-3 left-1/2 flex -translate-x-1/2 rounded-full bg-ink/75 px-1">
      {places.map((place) => (
        <button
          key={place}
          type="button"
          // The arrow keys do this, so the dots add no stops to the tab order.
          tabIndex={-1}
          aria-label={`Show photo ${place + 1}`}
          aria-current={place === index}
          className="grid size-6 place-items-center"
          onClick={() => onChoose(place)}
        >
          <span
            className={clsx(
              "h-2 rounded-full transition-all",
              place === index ? "w-4 bg-white" : "w-2 bg-white/65",
            )}
          />
        </button>
      ))}
    </div>
  );
}
