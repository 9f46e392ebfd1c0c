import { type ReactNode, useState } from "react";
import { TIERS } from "#domain/billing/tiers.ts";
import { optionLabel, PROPERTY_TYPES, TENURES } from "#domain/listings/options.ts";
import { REGIONS } from "#domain/places/regions.ts";
import {
  withEnteredPlaces,
  withFilters,
  withoutFilters,
  withRegion,
} from "#domain/search/combine.ts";
import { PRICE_ORDER_MESSAGE, pricesAreInOrder } from "#domain/search/filters.ts";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { useSession } from "#web/shared/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { ChoiceFilter, PlacesFilter, PriceFilter } from "./filter-fields.tsx";
import { homeCount } from "./place-list.tsx";
import { useSearchUrl } from "./use-search-url.ts";

const orMore = (count: number): string => `${count}+`;

function Fields(): ReactNode {
  const { search, refine } = useSearchUrl();
  return (
    <div className="grid grid-cols-2 gap-4 md:grid-cols-4 lg:grid-cols-5">
      <PriceFilter
        label="Minimum price"
        placeholder="e.g. 600k"
        value={search.minPrice}
        onChange={(minPrice) => refine({ minPrice })}
        error={pricesAreInOrder(search) ? undefined : PRICE_ORDER_MESSAGE}
      />
      <PriceFilter
        label="Maximum price"
        placeholder="e.g. 1.2m"
        value={search.maxPrice}
        onChange={(maxPrice) => refine({ maxPrice })}
      />
      <ChoiceFilter
        label="Beds"
        options={[1, 2, 3, 4, 5]}
        optionText={orMore}
        value={search.beds}
        onChange={(beds) => refine({ beds })}
      />
      <ChoiceFilter
        label="Baths"
        options={[1, 2, 3, 4]}
        optionText={orMore}
        value={search.baths}
        onChange={(baths) => refine({ baths })}
      />
      <ChoiceFilter
        label="Tenure"
        options={TENURES}
        optionText={optionLabel}
        value={search.tenure}
        onChange={(tenure) => refine((now) => withFilters(now, { tenure }))}
      />
      <ChoiceFilter
        label="Tier"
        options={TIERS}
        optionText={optionLabel}
        value={search.tier}
        onChange={(tier) => refine({ tier })}
      />
      <div className="col-span-2">
        <PlacesFilter
          label="Suburb"
          placeholder="One or several: Ponsonby, Grey Lynn"
          value={search.suburb}
          onChange={(suburb) => refine((now) => withEnteredPlaces(now, { suburb }))}
        />
      </div>
      <PlacesFilter
        label="City"
        placeholder="Any"
        value={search.city}
        onChange={(city) => refine((now) => withEnteredPlaces(now, { city }))}
      />
      <ChoiceFilter<string>
        label="Region"
        options={REGIONS}
        optionText={String}
        value={search.region ?? search.regions?.join(" or ")}
        onChange={(region) => refine((now) => withRegion(now, region))}
      />
    </div>
  );
}

function PropertyTypes(): ReactNode {
  const { search, refine } = useSearchUrl();
  const chosen = search.propertyType ?? [];
  return (
    <fieldset className="mt-5">
      <legend className="font-medium text-sm">Property type</legend>
      <div className="mt-1 grid grid-cols-2 gap-x-7 sm:flex sm:flex-wrap">
        {PROPERTY_TYPES.map((type) => (
          <Checkbox
            key={type}
            label={optionLabel(type)}
            checked={chosen.includes(type)}
            onChange={({ target }) => {
              const propertyType = target.checked
                ? [...chosen, type]
                : chosen.filter((other) => other !== type);
              refine((now) => withFilters(now, { propertyType }));
            }}
          />
        ))}
      </div>
    </fieldset>
  );
}

function Switches(): ReactNode {
  const { search, refine } = useSearchUrl();
  const { user } = useSession();
  const demo = useDemoPreference();
  return (
    <div className="flex flex-wrap gap-x-7">
      <Checkbox
        label="Open this weekend"
        checked={search.openThisWeekend ?? false}
        onChange={({ target }) => refine({ openThisWeekend: target.checked })}
      />
      <Checkbox
        label="Include homes with no price"
        checked={search.includeUnpriced ?? false}
        onChange={({ target }) => refine({ includeUnpriced: target.checked })}
      />
      {user && (
        <Checkbox
          label="Show Demo Listings (Member Feature)"
          checked={demo.isShown && search.showDemoData !== false}
          onChange={({ target }) => {
            demo.setShown(target.checked);
            refine({ showDemoData: undefined });
          }}
        />
      )}
    </div>
  );
}

type FilterPanelProps = { id: string; total: number | undefined; onDone: () => void };

/** Each filter applies as it is set, so the count on the last button is always the answer. */
export function FilterPanel({ id, total, onDone }: FilterPanelProps): ReactNode {
  const { refine } = useSearchUrl();
  // Clearing must also drop text that was refused, which only the fields know of.
  const [timesCleared, setTimesCleared] = useState(0);
  return (
    <section id={id} aria-labelledby={`${id}-title`} className="border-b bg-surface">
      <div className="page animate-appear py-6">
        <div className="mb-4 flex items-center justify-between">
          <h2 id={`${id}-title`} className="text-xl">
            Advanced Filters
          </h2>
          <button
            type="button"
            className="link min-h-9 text-sm"
            onClick={() => {
              refine(withoutFilters);
              setTimesCleared(timesCleared + 1);
            }}
          >
            Clear all
          </button>
        </div>
        <Fields key={timesCleared} />
        <PropertyTypes />
        <div className="mt-3 flex justify-between gap-3 border-t pt-4 max-md:flex-col md:items-center">
          <Switches />
          <Button className="shrink-0 md:min-w-44" onClick={onDone}>
            Show {total === undefined ? "homes" : homeCount(total)}
          </Button>
        </div>
      </div>
    </section>
  );
}
