import { GraduationCap, Navigation } from "lucide-react";
import type { ReactNode } from "react";
import type { NearbySchool } from "#domain/listing.ts";
import { addressOf } from "#domain/listing-text.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { LazyMap } from "#web/shared/map/lazy-map.tsx";
import type { MapPin } from "#web/shared/map/types.ts";
import { Badge } from "#web/ui/badge.tsx";
import { OutsideLink } from "./outside-link.tsx";
import { Section } from "./section.tsx";

const ZOOM = 15;
const APPROXIMATE_METRES = 450;

function Schools({ schools }: { schools: NearbySchool[] }): ReactNode {
  return (
    <>
      <ol aria-label="Nearby schools" className="mt-2 divide-y">
        {schools.map(({ name, type, distance, lat }, index) => (
          <li key={`${name} ${lat}`} className="flex items-center gap-3 py-3">
            <span
              aria-hidden
              className="grid size-7 shrink-0 place-items-center rounded-full bg-bush-700 font-semibold text-sm text-white"
            >
              {index + 1}
            </span>
            <span className="min-w-0 flex-1">
              <span className="block font-medium">{name}</span>{" "}
              <span className="block text-muted text-sm">{type}</span>
            </span>{" "}
            <span className="whitespace-nowrap text-sm tabular-nums">{distance.toFixed(1)} km</span>
          </li>
        ))}
      </ol>
      <p className="mt-1 text-muted text-sm">
        Nearby is not the same as in zone: check each school's enrolment zone before you buy.
        Distances are in a straight line.
      </p>
    </>
  );
}

export function Location({ listing }: { listing: ListingDetail }): ReactNode {
  const { lat, lng, nearby_schools: schools, location_approximate: isApproximate } = listing;
  if (lat === null || lng === null) return null;
  const center = { lat, lng };
  const address = addressOf(listing);
  const pins: MapPin[] = [
    { ...center, id: "home", kind: "home", label: isApproximate ? `Near ${address}` : address },
    ...schools.map(({ name, lat, lng }, index): MapPin => {
      const number = String(index + 1);
      return { lat, lng, id: number, kind: "school", label: name, text: number };
    }),
  ];
  const badge = schools.length > 0 && (
    <Badge tone="green">
      <GraduationCap aria-hidden />
      {schools.length} {schools.length === 1 ? "School" : "Schools"} Nearby
    </Badge>
  );
  return (
    <Section title="Location" aside={badge}>
      <LazyMap
        label="Map of the property and nearby schools"
        className="h-100 rounded-base border"
        view={{ center, zoom: ZOOM }}
        pins={pins}
        ringsAround={center}
        area={isApproximate ? { ...center, radiusMetres: APPROXIMATE_METRES } : undefined}
      />
      {isApproximate ? (
        <p className="mt-3 text-muted text-sm">
          Approximate location: the pin marks the suburb or town, not the property itself.
        </p>
      ) : (
        <OutsideLink
          href={`https://www.google.com/maps/dir/?api=1&destination=${lat},${lng}`}
          className="link mt-2 inline-flex items-center gap-1.5 py-1 text-sm"
        >
          <Navigation aria-hidden className="size-4" />
          Get directions
        </OutsideLink>
      )}
      {schools.length > 0 && <Schools schools={schools} />}
    </Section>
  );
}
