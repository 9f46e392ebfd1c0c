import type { ReactNode } from "react";
import { Pair, Section, TextField } from "./controls.tsx";

export function AgencySection(): ReactNode {
  return (
    <Section
      title="Your Agency"
      intro="An agent's advertising must name the agency and say “Licensed REAA 2008”. We save these to your profile and show them on all your listings."
    >
      <Pair>
        <TextField name="company" required autoComplete="organization" />
        <TextField name="license_number" required />
      </Pair>
    </Section>
  );
}
