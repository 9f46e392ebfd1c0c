import type { ReactNode } from "react";
import { comingEvents, eventHours } from "#domain/listings/events.ts";
import { optionLabel } from "#domain/listings/options.ts";
import { addressOf, listingPath, sellerLines } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { formatNzWeekday } from "#domain/time/nz-time.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { specTiles } from "#web/shared/listing/spec-tiles.ts";
import { useProductName } from "#web/shared/site/site-config.ts";
import { Sheet } from "#web/ui/print-dialog.tsx";
import { QrCode } from "#web/ui/qr-code.tsx";

type Props = { listing: ListingDetail };

function Photos({ images }: { images: string[] }): ReactNode {
  const [cover, ...others] = images;
  const beside = others.length >= 2 ? others.slice(0, 2) : [];
  return (
    <div className="flex h-[22em] min-h-0 gap-[0.4em] overflow-hidden">
      <Photo priority src={cover} alt="" sizes="1600px" className="h-full min-w-0 flex-2" />
      <div className="grid min-w-0 flex-1 grid-rows-2 gap-[0.4em] empty:hidden">
        {[...beside.entries()].map(([place, src]) => (
          <Photo key={place} priority src={src} alt="" sizes="480px" className="size-full" />
        ))}
      </div>
    </div>
  );
}

function Contact({ listing }: Props): ReactNode {
  const [name, ...lines] = sellerLines(listing);
  return (
    <div className="flex shrink-0 items-center gap-[1.5em] border-bush-700 border-t pt-[0.6em]">
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 font-semibold text-[1.15em]">{name}</p>
        <p className="whitespace-nowrap font-semibold text-[1.25em]">{listing.seller?.phone}</p>
        <p>{lines.join(" · ")}</p>
      </div>
      <p className="w-[11em] text-right text-muted">
        Scan for every photo and to enquire on {useProductName()}
      </p>
      <QrCode
        label="QR code that opens this listing"
        url={location.origin + listingPath(listing.id)}
        className="size-[9em] shrink-0"
      />
    </div>
  );
}

/** One A4 sheet. Long text is cut short, and the photos shrink, so that the contact details always fit. */
export function Flyer({ listing }: Props): ReactNode {
  const guide = listing.price_guide;
  return (
    <Sheet className="flex flex-col gap-[1.2em] p-[3em] leading-[1.4]">
      <Photos images={listing.images} />
      <div>
        <p className="font-semibold text-accent uppercase tracking-widest">
          {optionLabel(listing.status)}
          {listing.is_demo && " · Demo listing"}
        </p>
        <p className="line-clamp-2 font-display font-semibold text-[2.1em] leading-[1.15]">
          {listing.title}
        </p>
        <p className="mt-[0.2em] truncate text-[1.15em] text-muted">{addressOf(listing)}</p>
        <p className="mt-[0.2em] line-clamp-2 font-display font-semibold text-[1.8em] text-bush-700">
          {priceLabel(listing)}
        </p>
        {guide && (
          <p className="text-[1.15em]">
            Price guide {formatDollars(guide.min)} to {formatDollars(guide.max)}
          </p>
        )}
      </div>
      <ul className="flex flex-wrap gap-x-[1.3em] border-y py-[0.7em] text-[0.9em] empty:hidden">
        {specTiles(listing).map(({ value, label }) => (
          <li key={label}>
            <strong>{value}</strong> {label.toLowerCase()}
          </li>
        ))}
      </ul>
      <div className="flex min-h-0 flex-1 basis-0 gap-[2em] overflow-hidden text-[0.9em] [mask-image:linear-gradient(to_top,transparent,black_1.5em)]">
        <p className="min-w-0 flex-3 whitespace-pre-line empty:hidden">{listing.description}</p>
        <ul className="min-w-0 flex-2 space-y-[0.4em] empty:hidden">
          {comingEvents(listing)
            .filter(({ end }, place) => place < 2 || end === null)
            .map((event) => (
              <li key={event.id}>
                <strong className="block">{formatNzWeekday(event.start)}</strong>
                {[event.name, eventHours(event)].filter(Boolean).join(", ")}
              </li>
            ))}
          {[...new Set(listing.highlights)].slice(0, 6).map((highlight) => (
            <li key={highlight} className="list-inside list-disc truncate">
              {highlight}
            </li>
          ))}
        </ul>
      </div>
      <Contact listing={listing} />
    </Sheet>
  );
}
