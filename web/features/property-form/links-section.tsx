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
        hint="A shared folder with the LIM, the title and any reports."
      />
    </Section>
  );
}
