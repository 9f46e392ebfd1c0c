import type { ReactNode } from "react";
import { WHY_AGENCY_DETAILS } from "#web/shared/member/use-agency-details.tsx";
import { Pair, Section, TextField } from "./controls.tsx";

export function AgencySection(): ReactNode {
  return (
    <Section title="Your Agency" intro={WHY_AGENCY_DETAILS}>
      <Pair>
        <TextField name="company" required autoComplete="organization" />
        <TextField name="license_number" required />
      </Pair>
    </Section>
  );
}
