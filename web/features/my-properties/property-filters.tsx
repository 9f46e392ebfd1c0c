import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import { optionLabel, STATUSES } from "#domain/listings/options.ts";
import type { OwnListingFilter } from "#domain/listings/own-filter.ts";
import { Input, Select } from "#web/ui/field.tsx";

const TYPING_PAUSE_MS = 250;

/** The filter lives in the URL, so that coming back from a listing restores it. */
export function usePropertyFilter(): OwnListingFilter {
  const [params] = useSearchParams();
  return {
    q: params.get("q")?.slice(0, LIMITS.searchText) ?? "",
    status: STATUSES.find((status) => status === params.get("status")),
  };
}

export function StatusOptions(): ReactNode {
  return STATUSES.map((status) => (
    <option key={status} value={status}>
      {optionLabel(status)}
    </option>
  ));
}

export function PropertyFilters(): ReactNode {
  const [, setParams] = useSearchParams();
  const { q = "", status = "" } = usePropertyFilter();
  /** What has been typed but is not yet in the URL. */
  const [typed, setTyped] = useState<string>();
  if (typed === q) setTyped(undefined);

  function apply(change: Record<string, string>): void {
    const pairs = Object.entries({ q, status, ...change }).filter(([, value]) => value);
    setParams(pairs, { replace: true, preventScrollReset: true });
  }

  const search = useEffectEvent((text: string) => apply({ q: text }));
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <search className="mb-4 flex gap-3 max-sm:flex-col">
      <div className="relative flex-1">
        <Search
          aria-hidden
          className="pointer-events-none absolute top-3.5 left-3.5 size-4 text-muted"
        />
        <Input
          type="search"
          aria-label="Search properties"
          placeholder="Search properties..."
          maxLength={LIMITS.searchText}
          className="pl-10"
          value={typed ?? q}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Select
        aria-label="Filter by status"
        className="sm:w-52"
        value={status}
        onChange={({ target }) => apply({ status: target.value })}
      >
        <option value="">All statuses</option>
        <StatusOptions />
      </Select>
    </search>
  );
}
