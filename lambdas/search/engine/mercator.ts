const MERCATOR_LIMIT = 85;

/** Web Mercator's northing, in degrees of longitude. */
export function northing(lat: number): number {
  const clamped = Math.max(-MERCATOR_LIMIT, Math.min(MERCATOR_LIMIT, lat));
  return (Math.atanh(Math.sin((clamped * Math.PI) / 180)) * 180) / Math.PI;
}
