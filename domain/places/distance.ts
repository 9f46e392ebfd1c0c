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
  let best: T | undefined;
  let bestKm = withinKm;
  for (const point of points) {
    // Most are ruled out by latitude alone, which is far quicker.
    if (Math.abs(point.lat - from.lat) * RADIANS * EARTH_RADIUS_KM > bestKm) continue;
    const km = distanceKm(from, point);
    if (km < bestKm) [best, bestKm] = [point, km];
  }
  return best;
}

export function average(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { lat: mean("lat"), lng: mean("lng") };
}

/** By two boxes: one for the main islands and one for the Chathams. */
export function isInNewZealand({ lat, lng }: Point): boolean {
  const isMainland = lat > -47.5 && lat < -34 && lng > 166 && lng < 179;
  return isMainland || (lat > -44.6 && lat < -43.4 && lng > -177.1 && lng < -175.8);
}
