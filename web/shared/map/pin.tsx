import { marker as createMarker, divIcon, type Map as Leaflet } from "leaflet";
import { GraduationCap, House } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { toLatLng, toPoint } from "./geometry.ts";
import type { MapPin } from "./types.ts";

const STEP_PIXELS = 10;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -STEP_PIXELS],
  ArrowDown: [0, STEP_PIXELS],
  ArrowLeft: [-STEP_PIXELS, 0],
  ArrowRight: [STEP_PIXELS, 0],
};
const ICONS = { home: <House />, school: <GraduationCap />, price: null, cluster: null };

/** Leaflet only positions an empty element. React fills it, so a label can never become markup. */
export function Pin({ map, pin }: { map: Leaflet; pin: MapPin }): ReactNode {
  const { lat, lng, kind, label, text, selected, onSelect, onMove } = pin;
  const [host] = useState(() => document.createElement("div"));
  const [marker] = useState(() =>
    createMarker(toLatLng(pin), {
      icon: divIcon({ html: host, className: "", iconSize: [0, 0] }),
      keyboard: false,
      autoPan: true,
    }),
  );
  const isMovable = Boolean(onMove);
  const dropped = useEffectEvent(() => onMove?.(toPoint(marker.getLatLng())));

  useEffect(() => {
    marker.options.draggable = isMovable;
    marker.addTo(map).on("dragend", () => dropped());
    // Leaflet passes a click on to the ground unless the marker listens for it.
    marker.on("click", () => {});
    return () => void marker.off("dragend click").remove();
  }, [map, marker, isMovable]);

  useEffect(() => {
    marker.setLatLng(toLatLng({ lat, lng }));
    marker.setZIndexOffset(selected || kind === "home" ? 1000 : 0);
  }, [marker, lat, lng, kind, selected]);

  function keepInView(): void {
    map.panInside(marker.getLatLng(), { padding: [48, 48], animate: false });
  }

  function nudge(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || !onMove) return;
    event.preventDefault();
    marker.setLatLng(map.unproject(map.project(marker.getLatLng()).add(step)));
    keepInView();
    onMove(toPoint(marker.getLatLng()));
  }

  const look = { className: `map-pin map-pin-${kind}`, "data-selected": selected, title: label };
  const face = text ?? ICONS[kind];
  return createPortal(
    onSelect || onMove ? (
      <button
        type="button"
        {...look}
        aria-label={label}
        aria-description={onMove && "Drag it, or move it with the arrow keys"}
        onClick={onSelect}
        onKeyDown={nudge}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && keepInView()}
      >
        {face}
      </button>
    ) : (
      <span role="img" {...look} aria-label={label}>
        {face}
      </span>
    ),
    host,
  );
}
