import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useController } from "react-hook-form";
import { Listbox, useCombobox } from "#web/ui/combobox.tsx";
import { Field, Input } from "#web/ui/field.tsx";
import { RequiredLabel } from "./controls.tsx";
import { type Place, usePlaceSuggestions } from "./use-gazetteer.ts";
import { type FormValues, LABELS } from "./values.ts";

function whereabouts({ name, city, region }: Place): string {
  return [...new Set([city, region])].filter((part) => part !== name).join(", ");
}

type PlaceFieldProps = {
  name: "suburb" | "city";
  /** What the server will use if the field is left empty. */
  suggested?: string | null;
  onChoose: (place: Place) => void;
  onType?: () => void;
};

/** Free text with suggestions: a place that the gazetteer lacks is still a valid address. */
export function PlaceField({ name, suggested, onChoose, onType }: PlaceFieldProps): ReactNode {
  const { field, fieldState } = useController<FormValues, typeof name>({ name });
  const [isOpen, setOpen] = useState(false);
  const places = usePlaceSuggestions(field.value, name === "city" ? "town" : undefined, isOpen);
  const combobox = useCombobox({
    options: places,
    keyOf: ({ id }) => id,
    setOpen,
    onType(text) {
      field.onChange(text);
      onType?.();
    },
    onPick: onChoose,
  });
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (places.length > 0) list.current?.scrollIntoView({ block: "nearest" });
  }, [places.length]);

  function steer(event: KeyboardEvent): void {
    combobox.input.onKeyDown(event);
    if (event.key !== "Enter" || !isOpen) return;
    // Enter keeps the name as typed.
    event.preventDefault();
    setOpen(false);
  }

  return (
    <Field label={<RequiredLabel>{LABELS[name]}</RequiredLabel>} error={fieldState.error?.message}>
      <div className="relative">
        <Input
          {...field}
          {...combobox.input}
          required={!suggested}
          placeholder={suggested ? `${suggested} (suggested)` : undefined}
          onKeyDown={steer}
        />
        <Listbox {...combobox.list} ref={list} label="Matching places">
          {(place) => (
            <span className="text-sm">
              <span className="font-medium">{place.name}</span>{" "}
              <span className="text-muted">{whereabouts(place)}</span>
            </span>
          )}
        </Listbox>
      </div>
    </Field>
  );
}
