import { BellPlus } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import type { PlaceLabels } from "#domain/search/chips.ts";
import { hasFilters, type Search } from "#domain/search/filters.ts";
import { rangesAreInOrder } from "#domain/search/ranges.ts";
import { signInPath, useSession } from "#web/shared/session/session.ts";
import { Button } from "#web/ui/button.tsx";

const SaveSearchDialog = lazy(async () => ({
  default: (await import("./save-search-dialog.tsx")).SaveSearchDialog,
}));

/** In the address, so that the wish to save survives signing in or signing up. */
const ASKED = "#save-search";

type Props = { search: Search; placeLabels: PlaceLabels };

export function SaveSearchButton({ search, placeLabels }: Props): ReactNode {
  const { user } = useSession();
  const { search: query, hash } = useLocation();
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(hash === ASKED);
  // Alerts have their own order, and never hold a demo listing.
  const { sort, showDemoData, ...filters } = search;
  if (!hasFilters(filters) || !rangesAreInOrder(filters)) return null;

  function close(): void {
    setOpen(false);
    if (hash) void navigate({ search: query }, { replace: true, preventScrollReset: true });
  }

  return (
    <>
      <Button
        variant="secondary"
        title="Save search"
        className="whitespace-nowrap max-lg:flex-1 max-xl:px-3"
        onClick={() => (user ? setOpen(true) : navigate(signInPath(`/${query}${ASKED}`)))}
      >
        <BellPlus aria-hidden />
        <span className="lg:max-xl:sr-only">Save search</span>
      </Button>
      <Suspense>
        {user && isOpen && (
          <SaveSearchDialog filters={filters} placeLabels={placeLabels} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
