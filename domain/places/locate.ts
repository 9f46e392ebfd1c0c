type Address = { suburb: string; city: string; region?: string | null };
export type Location = { lat: number; lng: number; region: string };

/** The middle of the address's suburb, or else of its town. */
export function locate(_address: Address): Location | null {
  return null;
}
