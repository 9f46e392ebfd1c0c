import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { REGIONS } from "#domain/places/regions.ts";
import { Pair, Section, SelectField, TextField } from "./controls.tsx";
import { PinPicker } from "./pin-picker.tsx";
import { PlaceField } from "./place-field.tsx";
import { type Place, useSuggestedLocation } from "./use-gazetteer.ts";
import type { FormValues } from "./values.ts";

export function AddressSection(): ReactNode {
  const { control, formState, setValue } = useFormContext<FormValues>();
  const [suburb, city, region] = useWatch({ control, name: ["suburb", "city", "region"] });
  const suggested = useSuggestedLocation(suburb, city, region);
  // An import can name a region in its own way, and the list must be able to show it.
  const regions = [...new Set([...REGIONS, region])].filter(Boolean);
  const fill = (name: "suburb" | "city" | "region", value: string): void =>
    setValue(name, value, { shouldValidate: formState.isSubmitted });

  function fillTown(place: Place): void {
    fill("city", place.city);
    fill("region", place.region);
  }

  return (
    <Section title="Address">
      <TextField name="address_line1" required placeholder="e.g. 2/39 Rata Street" />
      <Pair>
        <PlaceField
          name="suburb"
          onChoose={(place) => {
            fill("suburb", place.name);
            fillTown(place);
          }}
        />
        <PlaceField name="city" onChoose={fillTown} onType={() => fill("region", "")} />
        <SelectField
          name="region"
          options={regions}
          none={suggested && !region ? `${suggested.region} (suggested)` : "From the address"}
        />
        <TextField name="postcode" inputMode="numeric" />
      </Pair>
      <PinPicker suggested={suggested} />
    </Section>
  );
}
