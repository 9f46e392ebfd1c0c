import { clsx } from "clsx";
import { LayoutGrid, Map as MapIcon } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import { hasFilters, SORTS, type Sort } from "#domain/search/filters.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { Select } from "#web/ui/field.tsx";
import { useSearchUrl } from "./use-search-url.ts";

const SORT_TEXT: Record<Sort, { option: string; line: string }> = {
  featured: { option: "Featured first", line: "Premium listings first" },
  newest: { option: "Newest first", line: "Newest listings first" },
  price_asc: { option: "Lowest price", line: "Lowest price first" },
  price_desc: { option: "Highest price", line: "Highest price first" },
};

type ResultsBarProps = { title: string; titleRef: RefObject<HTMLHeadingElement | null> };

export function ResultsBar({ title, titleRef }: ResultsBarProps): ReactNode {
  const { search, isMap, refine, setMap } = useSearchUrl();
  const { sort = "featured" } = search;

  // A map that has just been asked for gets the whole screen.
  const isMapAskedFor = useRef(false);
  useEffect(() => {
    if (isMap && isMapAskedFor.current) titleRef.current?.scrollIntoView();
    isMapAskedFor.current = false;
  }, [isMap, titleRef]);

  return (
    <div className="flex justify-between gap-4 max-md:flex-col md:items-end">
      <div>
        <div aria-live="polite" aria-atomic>
          <h2
            ref={titleRef}
            tabIndex={-1}
            className="text-[1.625rem] leading-9 outline-none sm:text-3xl"
          >
            {title}
          </h2>
        </div>
        <p className="mt-1 text-muted text-sm">{SORT_TEXT[sort].line} • Updated daily</p>
      </div>
      <div className="grid grid-cols-[1fr_auto] gap-2 sm:flex">
        <Select
          aria-label="Sort by"
          className="sm:w-44 sm:[&>select]:text-sm [&>select]:font-medium"
          value={sort}
          onChange={({ target }) => refine({ sort: SORTS.find((each) => each === target.value) })}
        >
          {SORTS.map((each) => (
            <option key={each} value={each}>
              {SORT_TEXT[each].option}
            </option>
          ))}
        </Select>
        <Button
          variant="secondary"
          className="w-34 border-edge!"
          onClick={() => {
            isMapAskedFor.current = !isMap;
            setMap(!isMap);
          }}
        >
          {isMap ? <LayoutGrid aria-hidden /> : <MapIcon aria-hidden />}
          {isMap ? "Hide map" : "Show map"}
        </Button>
        {/* On a phone it is narrow enough to pass between the two floating buttons. */}
        <LinkButton
          to="/pricing"
          className={clsx(
            "col-span-2 max-sm:mx-13",
            (isMap || hasFilters(search)) && "max-sm:hidden",
          )}
        >
          List Your Property
        </LinkButton>
      </div>
    </div>
  );
}
