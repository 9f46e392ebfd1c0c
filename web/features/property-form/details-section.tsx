import type { ReactNode } from "react";
import { TENURES } from "#domain/listings/options.ts";
import { CheckField, Pair, Section, SelectField, TextField } from "./controls.tsx";

export function DetailsSection(): ReactNode {
  return (
    <Section title="Property Details">
      <div className="grid grid-cols-3 @md:gap-4 gap-3">
        <TextField name="beds" inputMode="numeric" />
        <TextField name="baths" inputMode="numeric" />
        <TextField name="carparks" inputMode="numeric" />
      </div>
      <Pair>
        <TextField name="floor_sqm" inputMode="numeric" />
        <TextField name="land_sqm" hint="Hectares work too, such as 2.5ha." />
        <SelectField name="tenure" options={TENURES} none="Not stated" />
        <TextField name="rateable_value" inputMode="decimal" hint="The council's RV or CV." />
        <TextField name="annual_rates" inputMode="decimal" hint="Council rates, in dollars." />
        <TextField name="annual_levy" inputMode="decimal" hint="Body corporate or similar fees." />
      </Pair>
      <div className="-my-2 flex flex-wrap gap-x-8">
        <CheckField name="new_build" />
        <CheckField name="pets_allowed" />
      </div>
    </Section>
  );
}
