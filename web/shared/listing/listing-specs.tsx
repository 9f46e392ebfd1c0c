import { clsx } from "clsx";
import { Bath, BedDouble, CarFront, LandPlot, Ruler } from "lucide-react";
import type { ReactNode } from "react";
import type { ListingCard } from "#domain/listings/listing.ts";
import { optionLabel } from "#domain/listings/options.ts";
import { formatArea } from "#domain/text/quantities.ts";

export function ListingSpecs({
  listing,
  className,
}: {
  listing: Omit<ListingCard, "image_count">;
  className?: string;
}): ReactNode {
  const { beds, baths, carparks, floor_sqm, land_sqm } = listing;
  const specs = [
    { icon: BedDouble, value: beds, unit: beds === 1 ? "bed" : "beds" },
    { icon: Bath, value: baths, unit: baths === 1 ? "bath" : "baths" },
    { icon: CarFront, value: carparks, unit: carparks === 1 ? "carpark" : "carparks" },
    { icon: Ruler, value: floor_sqm ? formatArea(floor_sqm) : null, unit: "of floor" },
    { icon: LandPlot, value: land_sqm ? formatArea(land_sqm) : null, unit: "of land" },
  ].filter(({ value }) => value !== null);
  return (
    <span
      className={clsx(
        "@container relative flex flex-wrap items-center gap-x-3 gap-y-1 text-sm",
        className,
      )}
    >
      {specs.map(({ icon: Icon, value, unit }) => (
        <span key={unit} title={`${value} ${unit}`} className="flex items-center gap-1 font-medium">
          <Icon aria-hidden className="size-4 text-muted" />
          {value}
          <span className="sr-only"> {unit}, </span>
        </span>
      ))}
      <span
        className={clsx(
          "text-muted",
          specs.length > 4 ? "@max-[21rem]:sr-only" : "@max-2xs:sr-only",
        )}
      >
        {optionLabel(listing.property_type)}
      </span>
    </span>
  );
}
