import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { SavedSearch } from "#domain/saved/searches.ts";
import type { PlaceLabels } from "#domain/search/chips.ts";
import { filtersInForce } from "#domain/search/stored-filters.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { ConfirmDialog } from "#web/ui/confirm-dialog.tsx";
import { toast } from "#web/ui/toast.tsx";
import { FilterBadges, labelsOf } from "./filter-badges.tsx";
import { showChange } from "./queries.ts";

type Props = { search: SavedSearch; placeLabels: PlaceLabels };

export function SearchRow({ search, placeLabels }: Props): ReactNode {
  const { id, name, filters, created_at } = search;
  const inForce = filtersInForce(filters);
  const [isAsking, setAsking] = useState(false);
  const deletion = useMutation({
    mutationFn: () =>
      api("DELETE /api/me/searches/{id}", { params: { id } }).catch((error) => {
        if (!hasStatus(error, 404)) throw error;
      }),
    onSuccess() {
      showChange(({ items }) => ({ items: items.filter((other) => other.id !== id) }));
      toast.success("Search deleted");
      // The button that would take focus back goes with its row.
      setTimeout(() => document.getElementById("main")?.focus({ preventScroll: true }));
    },
    onError: ({ message }) => toast.error("The search was not deleted", message),
  });
  return (
    <Card as="li" className="flex justify-between gap-4 p-5 max-sm:flex-col sm:items-center">
      <div className="min-w-0">
        <h2 className="text-xl">{name}</h2>
        <p className="mt-0.5 mb-3 text-muted text-sm">Saved {formatNzDate(created_at)}</p>
        <FilterBadges labels={labelsOf(filters, placeLabels)} />
        {!inForce && (
          <p className="mt-3 text-muted text-sm">
            This search asks for a place or an option that is no longer offered, so it finds no
            homes and sends no emails.
          </p>
        )}
      </div>
      <div className="flex shrink-0 gap-2">
        {inForce && (
          <LinkButton to={`/?${toSearchParams(inForce)}`} variant="secondary" size="sm">
            See homes<span className="sr-only"> for {name}</span>
          </LinkButton>
        )}
        <Button variant="danger" size="sm" onClick={() => setAsking(true)}>
          <Trash2 aria-hidden />
          Delete<span className="sr-only"> {name}</span>
        </Button>
      </div>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title="Delete this search?"
        description={`You will get no more emails about “${name}”.`}
        confirmLabel="Delete"
        busy={deletion.isPending}
        onConfirm={() => deletion.mutate()}
      />
    </Card>
  );
}
