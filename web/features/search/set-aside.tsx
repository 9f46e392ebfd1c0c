import { clsx } from "clsx";
import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { hasFilters } from "#domain/search/filters.ts";
import { useSearchUrl } from "./use-search-url.ts";

/** Names the typed words that the search leaves out, so that nobody thinks the homes have them. */
export function SetAside(): ReactNode {
  const { search, setAside, isMap } = useSearchUrl();
  // A word can be asked for after all, under More Options.
  const leftOut = setAside.filter((word) => !search.words?.includes(word));
  const words = new Intl.ListFormat("en-NZ").format(leftOut.map((word) => `“${word}”`));
  return (
    <div role="status">
      {words && (
        <p
          className={clsx(
            "mt-1.5 flex w-fit gap-2 rounded-base bg-gold-50 px-3 py-2 text-gold-800 text-sm wrap-anywhere sm:mt-3",
            isMap && "max-lg:ml-10",
          )}
        >
          <Info aria-hidden className="mt-0.5 size-4 shrink-0" />
          <span>
            We set aside <b className="font-semibold">{words}</b>
            {hasFilters(search) ? " and searched for the rest." : ", so these are all the homes."}
          </span>
        </p>
      )}
    </div>
  );
}
