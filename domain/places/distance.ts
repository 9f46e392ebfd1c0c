export type Point = { lat: number; lng: number };

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

/** In a straight line, by the haversine formula, which also holds across the 180th meridian. */
export function distanceKm(from: Point, to: Point): number {
  const northSouth = Math.sin(((to.lat - from.lat) * RADIANS) / 2) ** 2;
  const eastWest = Math.sin(((to.lng - from.lng) * RADIANS) / 2) ** 2;
  const narrowing = Math.cos(from.lat * RADIANS) * Math.cos(to.lat * RADIANS);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(1, northSouth + narrowing * eastWest)));
}

/** Undefined where none is within `withinKm`. */
export function nearest<T extends Point>(
  from: Point,
  points: T[],
  withinKm: number,
): T | undefined {
  return points
    .filter((point) => distanceKm(from, point) <= withinKm)
    .sort((a, b) => distanceKm(from, a) - distanceKm(from, b))[0];
}
