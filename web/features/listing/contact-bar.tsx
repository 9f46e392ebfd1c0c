import { Mail, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { dialLink } from "#domain/people/phone.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";

type ContactBarProps = { listing: ListingDetail; onEnquire: () => void };

/**
 * Keeps the seller one tap away on a phone. It scrolls away at the footer, so it never covers it.
 * The gap on its left is for the assistant's button.
 */
export function ContactBar({ listing, onEnquire }: ContactBarProps): ReactNode {
  const dial = dialLink(listing.seller?.phone);
  return (
    <div className="sticky bottom-0 z-30 flex gap-2 border-t bg-surface py-2.5 pr-4 pl-17 sm:pr-6 sm:pl-20 lg:hidden print:hidden">
      {dial && (
        <a href={dial} className={buttonClass({ variant: "secondary", className: "flex-1" })}>
          <Phone aria-hidden />
          Call
        </a>
      )}
      <Button className="flex-2" onClick={onEnquire}>
        <Mail aria-hidden />
        Enquire
      </Button>
    </div>
  );
}
