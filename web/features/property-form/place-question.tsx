import type { ReactNode } from "react";
import { useController } from "react-hook-form";
import type { FittingPlace } from "#domain/routes/gazetteer.ts";
import { Checkbox } from "#web/ui/checkbox.tsx";
import type { FormValues } from "./values.ts";

/** Shown where more than one place fits the address. */
export function PlaceQuestion({ places }: { places: FittingPlace[] }): ReactNode {
  const { field, fieldState } = useController<FormValues, "place_id">({ name: "place_id" });
  return (
    <fieldset className="rounded-base border px-4 pb-2">
      <legend className="px-1 font-medium text-sm">Which place do you mean?</legend>
      {places.map(({ id, label }) => (
        <Checkbox
          key={id}
          type="radio"
          name={field.name}
          label={label}
          checked={field.value === id}
          onChange={() => field.onChange(id)}
        />
      ))}
      {fieldState.error && (
        <p role="alert" className="pb-1 font-medium text-accent text-sm">
          {fieldState.error.message}
        </p>
      )}
    </fieldset>
  );
}
