import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useController } from "react-hook-form";
import { Field, Input } from "#web/ui/field.tsx";
import { RequiredLabel } from "./controls.tsx";
import { type Place, usePlaceSuggestions } from "./use-gazetteer.ts";
import { type FormValues, LABELS } from "./values.ts";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function whereabouts({ name, city, region }: Place): string {
  return [...new Set([city, region])].filter((part) => part !== name).join(", ");
}

type PlaceFieldProps = {
  name: "suburb" | "city";
  onChoose: (place: Place) => void;
  onType?: () => void;
};

/** Free text with suggestions: a place that the gazetteer lacks is still a valid address. */
export function PlaceField({ name, onChoose, onType }: PlaceFieldProps): ReactNode {
  const { field, fieldState } = useController<FormValues, typeof name>({ name });
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const places = usePlaceSuggestions(field.value, name === "city" ? "town" : undefined, isOpen);
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (places.length > 0) list.current?.scrollIntoView({ block: "nearest" });
  }, [places.length]);

  function choose(place: Place): void {
    onChoose(place);
    setOpen(false);
  }

  function steer(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      setOpen(true);
      setActive((Math.max(active, -step) + step + places.length) % places.length || 0);
    } else if (event.key === "Escape") {
      setOpen(false);
    } else if (event.key === "Enter" && isOpen) {
      event.preventDefault();
      if (places[active]) onChoose(places[active]);
      setOpen(false);
    }
  }

  return (
    <Field label={<RequiredLabel>{LABELS[name]}</RequiredLabel>} error={fieldState.error?.message}>
      <div className="relative">
        <Input
          {...field}
          required
          role="combobox"
          autoComplete="off"
          aria-autocomplete="list"
          aria-expanded={places.length > 0}
          aria-controls={listId}
          aria-activedescendant={places[active] && `${listId}-${active}`}
          onChange={(event) => {
            field.onChange(event);
            onType?.();
            setOpen(true);
            setActive(-1);
          }}
          onBlur={() => setOpen(false)}
          onKeyDown={steer}
        />
        <div
          ref={list}
          id={listId}
          role="listbox"
          aria-label="Matching places"
          hidden={places.length === 0}
          className="absolute inset-x-0 top-full z-30 mt-1 rounded-base border bg-surface p-1 shadow-raised"
        >
          {places.map((place, index) => (
            <button
              key={`${place.name} ${whereabouts(place)} ${place.kind}`}
              id={`${listId}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              className="block w-full rounded-lg px-3 py-2.5 text-left text-sm hover:bg-sunken aria-selected:bg-bush-100"
              // Or the field would lose the focus, and close the list before the click lands.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(place)}
            >
              <span className="font-medium">{place.name}</span>{" "}
              <span className="text-muted">{whereabouts(place)}</span>
            </button>
          ))}
        </div>
      </div>
    </Field>
  );
}
