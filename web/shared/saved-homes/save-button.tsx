import { clsx } from "clsx";
import { Heart } from "lucide-react";
import type { ReactNode } from "react";
import { useSaveToggle } from "./saved-homes.ts";

type SaveButtonProps = { listing: { id: string; title: string }; className?: string };

export function SaveButton({ listing, className }: SaveButtonProps): ReactNode {
  const { isSaved, toggle } = useSaveToggle(listing);
  return (
    <button
      type="button"
      aria-label={`Save ${listing.title}`}
      aria-pressed={isSaved}
      onClick={toggle}
      className={clsx(
        "grid size-10 shrink-0 place-items-center rounded-full bg-surface shadow-card transition hover:text-accent",
        className,
      )}
    >
      <Heart aria-hidden className={clsx("size-5", isSaved && "fill-accent text-accent")} />
    </button>
  );
}
