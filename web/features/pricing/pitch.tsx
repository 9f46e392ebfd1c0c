import { PiggyBank, Scale, Users } from "lucide-react";
import type { ReactNode } from "react";
import { DEMO_IMAGE_PREFIX } from "#domain/photos/media.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { useProductName } from "#web/shared/site/site-config.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { priceOf } from "./plans.ts";

const MESSAGES = [
  {
    icon: Users,
    title: "Join The Movement",
    text: "Private sellers and agents list side by side, on the same terms, in front of the same buyers.",
  },
  {
    icon: PiggyBank,
    title: "Save Your Money",
    text: `Our top plan costs ${priceOf("platinum")}. Keep the rest for the moving truck.`,
  },
  {
    icon: Scale,
    title: "Fair & Transparent",
    text: "The price is the same whatever your home is worth, and it is all on this page.",
  },
];

const REASONS = [
  {
    image: "villa",
    title: "Made for New Zealand homes",
    text: "Auctions, tenders, cross leases, rateable values and nearby schools all have their place.",
  },
  {
    image: "living-room",
    title: "Buyers come straight to you",
    text: "Every enquiry reaches your inbox and your dashboard, with nobody in between.",
  },
  {
    image: "bach",
    title: "See what is working",
    text: "Follow views, saves and enquiries day by day, and change your listing whenever you like.",
  },
];

export function PricingHero(): ReactNode {
  return (
    <>
      <div className="bg-bush-900 pt-14 pb-28 text-center text-white lg:pt-20 lg:pb-32">
        <div className="page max-w-4xl!">
          <h1 className="text-4xl sm:text-5xl lg:text-6xl">
            Listing Fees Are Too High. <span className="block text-gold">We Charge Dollars.</span>
          </h1>
          <p className="mx-auto mt-5 max-w-2xl text-balance text-bush-100 text-lg">
            Major listing sites charge $100-$500+ per property. Here you can list from as little as{" "}
            {priceOf("basic")}.
          </p>
        </div>
      </div>
      <ul className="page -mt-16 grid max-w-6xl! gap-4 md:grid-cols-3">
        {MESSAGES.map(({ icon: Icon, title, text }) => (
          <Card as="li" key={title} className="p-6">
            <h2 className="flex items-center gap-3 text-xl">
              <Icon aria-hidden className="size-6 shrink-0 text-accent" strokeWidth={1.75} />
              {title}
            </h2>
            <p className="mt-2 text-muted text-sm">{text}</p>
          </Card>
        ))}
      </ul>
    </>
  );
}

export function Reasons(): ReactNode {
  return (
    <section className="bg-sunken py-14 lg:py-20">
      <h2 className="page text-center text-3xl sm:text-4xl">Why Kiwis Choose {useProductName()}</h2>
      <ul className="page mt-10 grid max-w-6xl! gap-6 md:grid-cols-3">
        {REASONS.map(({ image, title, text }) => (
          <Card as="li" key={title} className="overflow-hidden">
            <Photo
              src={`${DEMO_IMAGE_PREFIX}${image}.svg`}
              alt=""
              sizes="400px"
              className="aspect-3/2 w-full"
            />
            <div className="p-5">
              <h3 className="font-semibold text-lg">{title}</h3>
              <p className="mt-1 text-muted text-sm">{text}</p>
            </div>
          </Card>
        ))}
      </ul>
    </section>
  );
}

export function ClosingBanner({ to }: { to: string }): ReactNode {
  return (
    <section className="page max-w-6xl! pb-14 lg:pb-20">
      <div className="rounded-base bg-bush-100 px-6 py-12 text-center lg:py-16">
        <h2 className="text-3xl text-bush-900 sm:text-4xl">
          Stop Overpaying For Property Listings
        </h2>
        <p className="mt-3 text-bush-800">A title and an address are enough to begin.</p>
        <LinkButton to={to} variant="accent" size="lg" className="mt-7">
          Get Started Now
        </LinkButton>
      </div>
    </section>
  );
}
