import { Check, CirclePlay, FileText, Rotate3d } from "lucide-react";
import type { ReactNode } from "react";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { DOCUMENT_KINDS } from "#domain/sale/options.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { OutsideLink } from "#web/ui/outside-link.tsx";
import { Section } from "#web/ui/section.tsx";
import { listingFacts } from "./facts.ts";
import { FloorPlans } from "./floor-plans.tsx";

type Props = { listing: ListingDetail };

function Facts({ listing }: Props): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-3">
      {listingFacts(listing).map(({ label, text }) => (
        <div key={label}>
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="font-medium">{text}</dd>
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

function PackNote({ listing: { document_kinds, status } }: Props): ReactNode {
  if (document_kinds.length === 0 || status === "sold") return null;
  return (
    <p className="mt-6 flex gap-2.5 rounded-base bg-bush-50 p-3 text-sm">
      <FileText aria-hidden className="size-5 shrink-0 text-bush-600" />
      <span>
        <strong className="font-semibold">Send an enquiry to get the buyer's pack:</strong>{" "}
        {document_kinds.map((kind) => DOCUMENT_KINDS[kind]).join(" · ")}
      </span>
    </p>
  );
}

export function Details({ listing }: Props): ReactNode {
  const { description, highlights } = listing;
  return (
    <>
      <Section title="Property Details">
        <Facts listing={listing} />
        <Links listing={listing} />
        <PackNote listing={listing} />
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
      <FloorPlans plans={listing.floor_plans} />
    </>
  );
}
