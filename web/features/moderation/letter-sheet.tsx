import type { ReactNode } from "react";
import { LIMITS } from "#domain/limits.ts";
import { listingPath } from "#domain/listings/text.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { ADDRESSEE, type Letter } from "#domain/trust/letters.ts";
import { useProductName, useSiteConfig } from "#web/shared/site/site-config.ts";
import { Sheet } from "#web/ui/print-dialog.tsx";

/**
 * Folded in three, the address shows in an envelope's window and the code is on another panel.
 * The seller's name is left out, because a scammer could write instructions to the owner in it.
 */
export function LetterSheet({ letter }: { letter: Letter }): ReactNode {
  const { address, code, property_id, requested_at } = letter;
  const productName = useProductName();
  const supportEmail = useSiteConfig()?.supportEmail;
  return (
    <Sheet className="px-[6em] leading-[1.4]">
      <div className="h-[23.6em] pt-[4em]">
        <div className="flex h-[7.5em] items-baseline justify-between gap-[2em]">
          <p className="truncate font-display font-semibold text-[2em] text-bush-900">
            {productName}
          </p>
          <p className="text-muted">{location.host}</p>
        </div>
        <div className="w-[21em] text-[0.95em] leading-[1.25]">
          {[ADDRESSEE, ...address].map((line) => (
            <p key={line} className="line-clamp-2">
              {line}
            </p>
          ))}
        </div>
      </div>
      <div className="space-y-[0.9em] pt-[1.5em] text-[0.95em]">
        <p className="font-display font-semibold text-[1.6em]">Your code to check this address</p>
        <p>
          On {formatNzDate(requested_at)}, a member asked us to check the address of their listing
          on {productName}. If that was you, here is your code.
        </p>
        <p className="w-fit rounded-[0.3em] border border-ink px-[0.7em] py-[0.3em] font-mono font-semibold text-[2.2em] tracking-widest">
          {code.replace(/(.{4})(?=.)/g, "$1 ")}
        </p>
        <ol className="list-inside list-decimal">
          <li>Sign in at {location.host} and open My Properties.</li>
          <li>Find this home, and choose Address check.</li>
          <li>Enter the code.</li>
        </ol>
        <p>
          The code lasts {LIMITS.letterDays} days from the day that we posted it, and works once.
          Buyers will then see that you entered a code posted to this address.
        </p>
        <p className="border-t pt-[0.9em] font-semibold">If you did not ask for this letter</p>
        <p>
          Do not give the code to anyone, unless it is the agent whom you have asked to sell this
          home. We will never ask you for it, or for money. Someone may be advertising the home
          without permission, so please {supportEmail && `write to ${supportEmail}, or `}choose
          “Report this listing” on this page:
        </p>
        <p className="break-all font-medium">{location.host + listingPath(property_id)}</p>
        <p>If that page is not found, buyers cannot see the listing.</p>
      </div>
    </Sheet>
  );
}
