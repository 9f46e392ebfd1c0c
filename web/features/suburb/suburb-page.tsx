import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { recentSalesPath, suburbPath } from "#domain/market/paths.ts";
import { suburbTitle } from "#domain/market/words.ts";
import type { Suburb } from "#domain/routes/market.ts";
import { formatCount } from "#domain/text/quantities.ts";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { MedianChart } from "#web/shared/charts/median-chart.tsx";
import { HomeGrid } from "#web/shared/listing/home-grid.tsx";
import type { MapView } from "#web/shared/map/types.ts";
import { InventedBadge } from "#web/shared/market/sales-source.tsx";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Section } from "#web/ui/section.tsx";
import { Skeleton } from "#web/ui/skeleton.tsx";
import { Figures } from "./figures.tsx";
import { SalesOnMap } from "./sales-on-map.tsx";

const MARGIN_DEGREES = 0.001;

function viewOf({ sales }: Suburb): MapView {
  const [lats, lngs] = [sales.map(({ lat }) => lat), sales.map(({ lng }) => lng)];
  const least = (degrees: number[]): number => Math.min(...degrees) - MARGIN_DEGREES;
  const most = (degrees: number[]): number => Math.max(...degrees) + MARGIN_DEGREES;
  return { bbox: [least(lngs), least(lats), most(lngs), most(lats)] };
}

function Sold({ suburb }: { suburb: Suburb }): ReactNode {
  const { name, sold, sales, credit } = suburb;
  const periods = sold?.over_time ?? [];
  if (sales.length === 0) return null;
  return (
    <>
      {periods.filter(({ median }) => median !== null).length > 1 && (
        <Section
          className="mt-10"
          title="Median sold price over time"
          aside={sales[0]?.is_demo && <InventedBadge />}
        >
          <MedianChart periods={periods} />
        </Section>
      )}
      <Section
        className="mt-10"
        title="Recent sales"
        aside={
          <Link to={recentSalesPath(suburb)} className="link py-1">
            Explore sales nearby
          </Link>
        }
      >
        <SalesOnMap sales={sales} credit={credit} view={viewOf(suburb)} />
        <p className="mt-2 text-muted text-sm">
          A recorded sale counts here if it is nearer to the middle of {name} than of any other
          suburb. Medians leave out bare land, and move with the mix of homes that sold.
        </p>
      </Section>
    </>
  );
}

function ShownSuburb({ suburb }: { suburb: Suburb }): ReactNode {
  const { id, name, label, lat, lng, for_sale, sold, schools, places, is_wide } = suburb;
  return (
    <div className="page py-8 sm:py-12">
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h1 className="text-3xl sm:text-4xl">{label}</h1>
        {sold && (
          <LinkButton
            to={`/estimate?near=${encodeURIComponent(label)}&lat=${lat}&lng=${lng}`}
            variant="secondary"
          >
            Estimate a home here
          </LinkButton>
        )}
      </div>
      <Figures suburb={suburb} />
      <Section
        className="mt-10"
        title={`${formatCount(for_sale.total, "home")} for sale`}
        aside={
          <Link to={`/?place=${encodeURIComponent(id)}`} className="link py-1">
            Search {name}
          </Link>
        }
      >
        {for_sale.total > 0 ? (
          <HomeGrid homes={for_sale.items} />
        ) : (
          <p className="text-muted">Save the search, and we will e-mail you when one is listed.</p>
        )}
      </Section>
      <Sold suburb={suburb} />
      {schools.length > 0 && (
        <Section className="mt-10" title="Schools nearby">
          <ul aria-label="Nearby schools" className="grid grid-cols-1 gap-x-10 sm:grid-cols-2">
            {schools.map(({ name: school, type, distance }) => (
              <li key={school + distance} className="flex justify-between gap-4 border-b py-3">
                <span className="min-w-0">
                  <span className="block font-medium">{school}</span>{" "}
                  <span className="block text-muted text-sm">{type}</span>
                </span>{" "}
                <span className="whitespace-nowrap text-sm tabular-nums">
                  {distance.toFixed(1)} km
                </span>
              </li>
            ))}
          </ul>
          <p className="mt-3 text-muted text-sm">
            Nearby is not the same as in zone. Distances are in a straight line from the middle of{" "}
            {name}.{" "}
            {suburb.schools_are_demo
              ? "These demo schools are invented."
              : "Source: Ministry of Education, CC BY 4.0."}
          </p>
        </Section>
      )}
      {places.length > 0 && (
        <Section className="mt-10" title={is_wide ? `Suburbs and towns in ${name}` : "Nearby"}>
          <ul className="flex flex-wrap gap-2">
            {places.map((place) => (
              <li key={place.id}>
                <LinkButton to={suburbPath(place.id)} variant="secondary" size="sm">
                  {place.name}
                </LinkButton>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

export function SuburbPage(): ReactNode {
  const { id = "" } = useParams();
  const { isShown: showDemoData, isKnown } = useDemoPreference();
  const { data, error, refetch } = useQuery({
    queryKey: ["suburb", id, showDemoData],
    queryFn: ({ signal }) =>
      api("GET /api/suburbs/{id}", { params: { id }, query: { showDemoData }, signal }),
    enabled: isKnown,
    meta: { isPublic: true },
  });
  const isMissing = hasStatus(error, 404);
  usePageTitle(isMissing ? "Suburb not found" : data && suburbTitle(data.label));

  if (data) return <ShownSuburb key={id} suburb={data} />;
  if (isMissing) {
    return (
      <EmptyState
        icon={SearchX}
        heading="h1"
        title="Suburb not found"
        description="The link may be incomplete."
      >
        <LinkButton to="/">Back to listings</LinkButton>
      </EmptyState>
    );
  }
  if (error) {
    return (
      <FailureState
        heading="h1"
        title="We could not load this suburb"
        error={error}
        onRetry={refetch}
      />
    );
  }
  return (
    <div className="page grid min-h-dvh content-start gap-6 py-8 sm:py-12">
      <Skeleton className="h-10 w-2/3" />
      <Skeleton className="h-32" />
    </div>
  );
}
