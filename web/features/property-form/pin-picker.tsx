import { type ReactNode, useState } from "react";
import { useController } from "react-hook-form";
import { distanceKm } from "#domain/places/distance.ts";
import { LazyMap } from "#web/shared/map/lazy-map.tsx";
import type { Point } from "#web/shared/map/types.ts";
import { Button } from "#web/ui/button.tsx";
import { type FormValues, LABELS } from "./values.ts";

const ZOOM = 15;
/** Far enough from its suburb that the pin was probably placed for another address. */
const ASTRAY_KM = 25;

function advice(pin: Point | null, suggested: Point | null): string {
  if (!pin) {
    return suggested
      ? "Drag the pin onto the property, or move it with the arrow keys. Until then, buyers see an approximate location."
      : "Choose a suburb to find it on the map, or tap the map to place the pin.";
  }
  const km = suggested ? Math.round(distanceKm(pin, suggested)) : 0;
  return km > ASTRAY_KM
    ? `The pin is ${km} km from this address. Reset it if that is wrong.`
    : "Buyers see the pin where you have put it.";
}

export function PinPicker({ suggested }: { suggested: Point | null }): ReactNode {
  const { field, fieldState } = useController<FormValues, "pin">({ name: "pin" });
  const pin = field.value;
  // The map stays still while the pin is moved, so it remembers where it was when that began.
  const [centreOfPin, setCentreOfPin] = useState<Point | null | undefined>(pin ?? undefined);
  const centre = pin && centreOfPin !== undefined ? centreOfPin : (pin ?? suggested);
  const at = pin ?? suggested;

  function place({ lat, lng }: Point): void {
    setCentreOfPin(centre);
    field.onChange({ lat, lng });
  }

  return (
    <div className="flex flex-col gap-1.5">
      <p className="font-medium text-sm">{LABELS.pin}</p>
      <LazyMap
        label="Map for placing the pin"
        className="h-72 rounded-base border"
        view={centre ? { center: { lat: centre.lat, lng: centre.lng }, zoom: ZOOM } : undefined}
        ringsAround={suggested ?? undefined}
        pins={
          at
            ? [
                {
                  id: "home",
                  kind: "home",
                  label: "Property pin",
                  lat: at.lat,
                  lng: at.lng,
                  onMove: place,
                },
              ]
            : []
        }
        onPick={place}
      />
      <div className="flex min-h-9 @max-md:flex-col items-start @md:items-center justify-between gap-x-3 gap-y-2">
        <p role="status" className="text-muted text-sm">
          {fieldState.error?.message ?? advice(pin, suggested)}
        </p>
        {at && (
          <Button
            aria-disabled={!pin}
            variant="secondary"
            size="sm"
            className="shrink-0 aria-disabled:pointer-events-none aria-disabled:opacity-60"
            onClick={() => field.onChange(null)}
          >
            Reset pin
          </Button>
        )}
      </div>
    </div>
  );
}
