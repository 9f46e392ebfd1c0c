import type { ReactNode } from "react";
import { TIER_RULES, type Tier } from "#domain/billing/tiers.ts";
import { Section, TextField } from "./controls.tsx";

const LINK = { type: "url", placeholder: "https://" };

export function LinksSection({ tier }: { tier: Tier }): ReactNode {
  const tourHint = TIER_RULES[tier].showsTour ? undefined : "Shown on Gold and Platinum listings.";
  return (
    <Section title="Tours and Documents">
      <TextField name="video_url" {...LINK} hint="A video tour, on YouTube or Vimeo for example." />
      <TextField name="tour_url" {...LINK} hint={tourHint} />
      <TextField
        name="documents_url"
        {...LINK}
        hint="A shared folder that anyone can open. To give documents only to buyers who enquire, upload them on your seller's desk after saving. Floor plans go there too."
      />
    </Section>
  );
}
