import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { REGIONS } from "#domain/places/regions.ts";
import { settledPlace } from "./address-check.ts";
import { Pair, Section, SelectField, TextField } from "./controls.tsx";
import { PinPicker } from "./pin-picker.tsx";
import { PlaceField } from "./place-field.tsx";
import { PlaceQuestion } from "./place-question.tsx";
import { type Place, useWhereabouts } from "./use-gazetteer.ts";
import type { FormValues } from "./values.ts";

export function AddressSection(): ReactNode {
  const { control, formState, setValue } = useFormContext<FormValues>();
  const [suburb, city, region, postcode, placeId] = useWatch({
    control,
    name: ["suburb", "city", "region", "postcode", "place_id"],
  });
  const { location, places } = useWhereabouts({ suburb, city, region, postcode });
  const settled = settledPlace(places, placeId);
  // An import can name a region in its own way, and the list must be able to show it.
  const regions = [...new Set([...REGIONS, region])].filter(Boolean);
  const fill = (name: "suburb" | "city" | "region" | "place_id", value: string): void =>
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
            fill("place_id", place.id);
            fillTown(place);
          }}
        />
        <PlaceField
          name="city"
          suggested={settled?.city}
          onChoose={fillTown}
          onType={() => fill("region", "")}
        />
        <SelectField
          name="region"
          options={regions}
          none={settled && !region ? `${settled.region} (suggested)` : "From the address"}
        />
        <TextField name="postcode" inputMode="numeric" />
      </Pair>
      {places.length > 1 && <PlaceQuestion places={places} />}
      <PinPicker
        suggested={location ?? (places.length > 1 ? settled : null) ?? null}
        place={settled}
      />
    </Section>
  );
}
