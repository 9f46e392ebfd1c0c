import { Bath, BedDouble, CarFront, LandPlot, type LucideIcon, Ruler } from "lucide-react";
import type { PublicListing } from "#domain/listings/listing.ts";
import { formatArea } from "#domain/text/quantities.ts";

type Spec = { icon: LucideIcon; value: string; label: string };

function count(icon: LucideIcon, value: number | null, noun: string): Spec[] {
  return value === null
    ? []
    : [{ icon, value: String(value), label: value === 1 ? noun : `${noun}s` }];
}

function area(icon: LucideIcon, sqm: number | null, label: string): Spec[] {
  return sqm ? [{ icon, value: formatArea(sqm), label }] : [];
}

/** The rooms and areas that the seller stated. Zero bedrooms counts as stated, and is shown. */
export function specTiles(listing: PublicListing): Spec[] {
  return [
    ...count(BedDouble, listing.beds, "Bedroom"),
    ...count(Bath, listing.baths, "Bathroom"),
    ...count(CarFront, listing.carparks, "Carpark"),
    ...area(Ruler, listing.floor_sqm, "Floor area"),
    ...area(LandPlot, listing.land_sqm, "Land area"),
  ];
}
