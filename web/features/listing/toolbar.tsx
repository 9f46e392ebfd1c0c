import { clsx } from "clsx";
import { ArrowLeft, Heart, Printer } from "lucide-react";
import type { ReactNode } from "react";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { useSaveToggle } from "#web/shared/saved-homes/saved-homes.ts";
import { Button } from "#web/ui/button.tsx";
import { ShareButton } from "./share-button.tsx";
import { isPreview } from "./visibility.ts";

type ToolbarProps = { listing: ListingDetail; onBack: () => void; onFlyer: () => void };

export function Toolbar({ listing, onBack, onFlyer }: ToolbarProps): ReactNode {
  const { isSaved, toggle } = useSaveToggle(listing);
  const action = { variant: "ghost", className: "max-sm:px-3" } as const;
  return (
    <div className="-mx-3 flex h-16 items-center sm:-mx-4 print:hidden">
      <Button variant="ghost" className="mr-auto max-sm:px-3" onClick={onBack}>
        <ArrowLeft aria-hidden />
        Back to results
      </Button>
      {/* Saving would be refused, and a shared link or a flyer would lead nowhere. */}
      {!isPreview(listing) && (
        <>
          <Button {...action} aria-pressed={isSaved} onClick={toggle}>
            <Heart aria-hidden className={clsx(isSaved && "fill-accent text-accent")} />
            <span className="max-sm:sr-only">Save</span>
          </Button>
          <ShareButton listing={listing} {...action} />
          <Button {...action} onClick={onFlyer}>
            <Printer aria-hidden />
            <span className="max-sm:sr-only">Print flyer</span>
          </Button>
        </>
      )}
    </div>
  );
}
