import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Listing } from "#domain/listings/listing.ts";
import { isHeld, isTakenDown } from "#domain/listings/views.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { HowToAppeal } from "#web/shared/site/support-contact.tsx";

type HiddenNoticeProps = { listing: Listing; className?: string };

/** Tells a seller why buyers cannot see their listing, and what they can do about it. */
export function HiddenNotice({ listing, className }: HiddenNoticeProps): ReactNode {
  const { moderation, images } = listing;
  if (!moderation) return null;
  const awaitsReview = isHeld(listing);
  return (
    <div
      className={clsx(
        "space-y-1 rounded-base p-3 text-sm",
        awaitsReview ? "bg-gold-50" : "bg-accent-50",
        className,
      )}
    >
      <p className="whitespace-pre-line">
        <strong className="font-semibold">
          {awaitsReview ? "Awaiting review" : "Hidden from buyers"} since{" "}
          {formatNzDate(moderation.at)}:
        </strong>{" "}
        {moderation.reason}
      </p>
      {isTakenDown(listing) && images.length > 0 && (
        <p>Photos that you uploaded are kept, but not shown until it is restored.</p>
      )}
      <p>
        {awaitsReview ? (
          "Buyers cannot see it until an administrator has looked at it. If this comes from a slip, correct the listing."
        ) : (
          <HowToAppeal />
        )}
      </p>
    </div>
  );
}
