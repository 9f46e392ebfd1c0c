import { type LatLng, type LatLngBounds, latLng, latLngBounds } from "leaflet";
import type { Point } from "#domain/places/distance.ts";
import type { Bbox } from "#domain/search/filter-types.ts";

export const NEW_ZEALAND: Bbox = [166.3, -47.4, 178.7, -34.3];

/** Keeps the Chatham Islands beside the mainland, although they lie across the 180th meridian. */
export function toLatLng({ lat, lng }: Point): LatLng {
  return latLng(lat, lng < 0 ? lng + 360 : lng);
}

export function toPoint(position: LatLng): Point {
  const { lat, lng } = position.wrap();
  return { lat: Number(lat.toFixed(6)), lng: Number(lng.toFixed(6)) };
}

export function toBounds([west, south, east, north]: Bbox): LatLngBounds {
  return latLngBounds(toLatLng({ lat: south, lng: west }), toLatLng({ lat: north, lng: east }));
}

/** Cuts a view at the 180th meridian, keeping the mainland side, so west is less than east. */
export function toBbox(bounds: LatLngBounds): Bbox {
  const turn = bounds.getWest() > 180 ? 360 : 0;
  return [
    Math.max(-180, bounds.getWest() - turn),
    Math.max(-90, bounds.getSouth()),
    Math.min(180, bounds.getEast() - turn),
    Math.min(90, bounds.getNorth()),
  ];
}
