import { optionLabel } from "#domain/listings/options.ts";

const NAMES: Record<string, string> = {
  external_id: "Reference",
  address_line1: "Street address",
  sale_method: "Method of sale",
  closes_at: "Closing date",
  beds: "Bedrooms",
  baths: "Bathrooms",
  floor_sqm: "Floor area",
  land_sqm: "Land area",
  highlights: "Key features",
  images: "Photos",
  video_url: "Video link",
  tour_url: "3D tour link",
  documents_url: "Documents link",
  lat: "Latitude",
  lng: "Longitude",
};

export function fieldName(field: string): string {
  return NAMES[field] ?? optionLabel(field);
}
