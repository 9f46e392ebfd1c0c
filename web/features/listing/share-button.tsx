import { Check, Share2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

type Props = ComponentProps<typeof Button> & { listing: ListingDetail };

/** Opens the device's own share sheet where it has one, and copies the link elsewhere. */
export function ShareButton({ listing, ...look }: Props): ReactNode {
  // Shown on the button itself, because a toast would cover its neighbours.
  const [isCopied, setCopied] = useState(false);
  const url = location.origin + listingPath(listing.id);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      toast.error("Could not copy the link", url);
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: listing.title, text: addressOf(listing), url });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) await copy();
    }
  }

  return (
    <Button {...look} onClick={share} onBlur={() => setCopied(false)}>
      {isCopied ? <Check aria-hidden /> : <Share2 aria-hidden />}
      <span aria-live="polite" className="max-sm:sr-only">
        {isCopied ? "Link copied" : "Share"}
      </span>
    </Button>
  );
}
