import { Check, CirclePlay, FileText, Rotate3d } from "lucide-react";
import type { ReactNode } from "react";
import { optionLabel } from "#domain/listings/options.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { OutsideLink } from "./outside-link.tsx";
import { Section } from "./section.tsx";

type Props = { listing: ListingDetail };

function dollars(amount: number | null, suffix = ""): string | null {
  return amount === null ? null : formatDollars(amount) + suffix;
}

function Facts({ listing }: Props): ReactNode {
  const { sale_method, closes_at, tenure } = listing;
  const facts = Object.entries({
    "Property type": optionLabel(listing.property_type),
    "Method of sale": sale_method && optionLabel(sale_method),
    "Closing date": closes_at && formatNzDate(closes_at),
    Tenure: tenure && optionLabel(tenure),
    "Rateable value": dollars(listing.rateable_value),
    "Council rates": dollars(listing.annual_rates, " a year"),
    Levies: dollars(listing.annual_levy, " a year"),
    "New build": listing.new_build && "Yes",
    "Pets allowed": listing.pets_allowed && "Yes",
    Region: listing.region,
    Postcode: listing.postcode,
  }).filter(([, value]) => value);
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-3">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt className="text-muted text-sm">{name}</dt>
          <dd className="font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Links({ listing }: Props): ReactNode {
  const links = [
    { icon: CirclePlay, label: "Video tour", href: listing.video_url },
    { icon: Rotate3d, label: "3D virtual tour", href: listing.tour_url },
    { icon: FileText, label: "LIM and title documents", href: listing.documents_url },
  ];
  return (
    <div className="mt-6 flex flex-wrap gap-2 empty:hidden">
      {links.map(
        ({ icon: Icon, label, href }) =>
          href && (
            <OutsideLink
              key={label}
              fromSeller
              href={href}
              className={buttonClass({ variant: "secondary" })}
            >
              <Icon aria-hidden />
              {label}
            </OutsideLink>
          ),
      )}
    </div>
  );
}

export function Details({ listing }: Props): ReactNode {
  const { description, highlights } = listing;
  return (
    <>
      <Section title="Property Details">
        <Facts listing={listing} />
        <Links listing={listing} />
      </Section>
      {description && (
        <Section title="Description">
          <p className="max-w-[70ch] whitespace-pre-wrap leading-7">{description}</p>
        </Section>
      )}
      {highlights.length > 0 && (
        <Section title="Key Features">
          <ul className="grid grid-cols-1 gap-x-6 gap-y-2.5 sm:grid-cols-2">
            {[...new Set(highlights)].map((highlight) => (
              <li key={highlight} className="flex gap-2.5">
                <Check aria-hidden className="mt-0.5 size-5 shrink-0 text-bush-600" />
                <span className="min-w-0">{highlight}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
