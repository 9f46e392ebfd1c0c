export function useMapTiles(): { isKnown: boolean; url?: string; attribution?: string } {
  return { isKnown: true };
}
