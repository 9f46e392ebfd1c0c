import { clsx } from "clsx";
import { ArrowLeft, Heart, Printer, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { addressOf, listingPath } from "#domain/listing-text.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { useSavedHome } from "#web/shared/saved-homes.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

async function copyLink(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast.success("Link copied", "Paste it wherever you would like to share this home.");
  } catch {
    toast.error("Could not copy the link", url);
  }
}

/** The device's own share sheet where it has one, and the clipboard elsewhere. */
async function share(listing: ListingDetail): Promise<void> {
  const url = location.origin + listingPath(listing.id);
  try {
    await navigator.share({ title: listing.title, text: addressOf(listing), url });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) await copyLink(url);
  }
}

type ToolbarProps = { listing: ListingDetail; onFlyer: () => void };

export function Toolbar({ listing, onFlyer }: ToolbarProps): ReactNode {
  const navigate = useNavigate();
  const { isSaved, toggle } = useSavedHome(listing.id);
  // The router numbers its own history entries. From the first, "back" would leave the site.
  const goBack = () => (history.state?.idx > 0 ? navigate(-1) : navigate("/"));
  const action = { variant: "ghost", className: "max-sm:px-3" } as const;
  return (
    <div className="-mx-3 flex h-16 items-center sm:-mx-4 print:hidden">
      <Button variant="ghost" className="mr-auto max-sm:px-3" onClick={goBack}>
        <ArrowLeft aria-hidden />
        Back to results
      </Button>
      <Button {...action} aria-pressed={isSaved} onClick={toggle}>
        <Heart aria-hidden className={clsx(isSaved && "fill-accent text-accent")} />
        <span className="max-sm:sr-only">Save</span>
      </Button>
      <Button {...action} onClick={() => share(listing)}>
        <Share2 aria-hidden />
        <span className="max-sm:sr-only">Share</span>
      </Button>
      <Button {...action} onClick={onFlyer}>
        <Printer aria-hidden />
        <span className="max-sm:sr-only">Print flyer</span>
      </Button>
    </div>
  );
}
