import { clsx } from "clsx";
import { ArrowUpDown } from "lucide-react";
import type { ReactNode, RefObject } from "react";
import { SORTS, type Sort } from "#domain/search/filters.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { Select } from "#web/ui/field.tsx";
import { MapButton } from "./map-button.tsx";
import { useSearchUrl } from "./use-search-url.ts";

const SORT_TEXT: Record<Sort, { option: string; line: string }> = {
  featured: { option: "Featured first", line: "Premium listings first" },
  newest: { option: "Newest first", line: "Newest listings first" },
  price_asc: { option: "Lowest price", line: "Lowest price first" },
  price_desc: { option: "Highest price", line: "Highest price first" },
};

type ResultsHeadingProps = {
  title: string;
  titleRef: RefObject<HTMLHeadingElement | null>;
};

/** The count and the order. With a search, a phone gets both on one short row. */
export function ResultsHeading({ title, titleRef }: ResultsHeadingProps): ReactNode {
  const { search, isSearching, isMap, refine } = useSearchUrl();
  const { sort = "featured" } = search;
  return (
    <div
      className={clsx(
        "flex justify-between gap-4",
        isSearching ? "items-center" : "max-lg:flex-col lg:items-end",
      )}
    >
      <div className={clsx(isMap && "max-lg:sr-only")}>
        <div aria-live="polite" aria-atomic>
          <h2
            ref={titleRef}
            tabIndex={-1}
            className={clsx(
              "outline-none",
              isSearching ? "text-xl sm:text-2xl" : "text-[1.625rem] leading-9 sm:text-3xl",
            )}
          >
            {title}
          </h2>
        </div>
        <p className={clsx("text-muted sm:mt-1 sm:text-sm", isSearching ? "text-xs" : "text-sm")}>
          {SORT_TEXT[sort].line} • Updated daily
        </p>
      </div>
      {/* Under the hero on a phone, these are narrow enough to pass between the floating buttons. */}
      <div
        className={clsx(
          "grid shrink-0 gap-2 sm:flex",
          !isSearching && "grid-cols-[auto_1fr] max-sm:mx-13",
          isMap && "max-lg:hidden!",
        )}
      >
        <div className="relative">
          <Select
            aria-label="Sort by"
            className={clsx(
              "sm:w-44 sm:pointer-fine:[&>select]:text-sm [&>select]:font-medium",
              "max-sm:w-11 max-sm:[&>select]:pr-0 max-sm:[&>select]:text-transparent max-sm:[&>svg]:hidden [&_option]:text-ink",
            )}
            value={sort}
            onChange={({ target }) => refine({ sort: SORTS.find((each) => each === target.value) })}
          >
            {SORTS.map((each) => (
              <option key={each} value={each}>
                {SORT_TEXT[each].option}
              </option>
            ))}
          </Select>
          <ArrowUpDown
            aria-hidden
            className="pointer-events-none absolute inset-0 m-auto size-4.5 sm:hidden"
          />
        </div>
        {!isSearching && <MapButton />}
        {!isMap && (
          <LinkButton
            to="/pricing"
            variant={isSearching ? "secondary" : "primary"}
            className={clsx("col-span-2", isSearching && "max-md:hidden")}
          >
            List Your Property
          </LinkButton>
        )}
      </div>
    </div>
  );
}
