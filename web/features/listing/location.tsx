import { GraduationCap, Navigation } from "lucide-react";
import { type ReactNode, useState } from "react";
import { zoneIdsOf } from "#domain/listings/surroundings.ts";
import { addressOf } from "#domain/listings/text.ts";
import type { Point } from "#domain/places/distance.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { LazyMap } from "#web/shared/map/lazy-map.tsx";
import { boundsOf } from "#web/shared/map/outline-bounds.ts";
import type { MapPin, MapView } from "#web/shared/map/types.ts";
import { toMapOutline } from "#web/shared/map/zone-outline.ts";
import { Badge } from "#web/ui/badge.tsx";
import { OutsideLink } from "#web/ui/outside-link.tsx";
import { Section } from "#web/ui/section.tsx";
import { Schools } from "./schools.tsx";
import { useSurroundings } from "./use-surroundings.ts";
import { Zones } from "./zones.tsx";

const ZOOM = 15;
const MARGIN = 1.2;
const APPROXIMATE_METRES = 450;

/** The home at the centre, from far enough out to show the chosen school too. */
function viewOf(home: Point, school: Point | undefined): MapView {
  if (!school) return { center: home, zoom: ZOOM };
  const north = Math.abs(school.lat - home.lat) * MARGIN;
  const east = Math.abs(school.lng - home.lng) * MARGIN;
  return { bbox: [home.lng - east, home.lat - north, home.lng + east, home.lat + north] };
}

export function Location({ listing }: { listing: ListingDetail }): ReactNode {
  const { lat, lng, nearby_schools: schools, location_approximate: isApproximate } = listing;
  // A nearby school by its place in the list, or a zone by its school's number.
  const [{ school: chosen, zone }, setShown] = useState<{ school?: number; zone?: string }>({});
  const outlines = (useSurroundings(listing).data?.zones ?? [])
    .filter(({ school_id }) => zoneIdsOf(listing).includes(school_id))
    .map(toMapOutline);
  const zoneBounds = boundsOf(outlines.filter(({ id }) => id === zone));
  if (lat === null || lng === null) return null;
  const center = { lat, lng };
  const address = addressOf(listing);
  const pins: MapPin[] = [
    { ...center, id: "home", kind: "home", label: isApproximate ? `Near ${address}` : address },
    ...schools.map(({ name, lat, lng }, index): MapPin => {
      const number = String(index + 1);
      return {
        lat,
        lng,
        id: number,
        kind: "school",
        label: name,
        text: number,
        selected: index === chosen,
      };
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
        view={zoneBounds ? { bbox: zoneBounds } : viewOf(center, schools[chosen ?? -1])}
        outlines={outlines.map((outline) => ({ ...outline, isFaint: outline.id !== zone }))}
        pins={pins}
        ringsAround={isApproximate ? undefined : center}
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
      <Zones listing={listing} chosen={zone} onChoose={(id) => setShown({ zone: id })} />
      {schools.length > 0 && listing.school_zones_checked && (
        <h3 className="mt-6 font-display font-semibold text-lg">Nearby schools</h3>
      )}
      {schools.length > 0 && (
        <Schools
          schools={schools}
          isDemo={listing.is_demo}
          chosen={chosen}
          onChoose={(school) => setShown({ school })}
        />
      )}
    </Section>
  );
}
