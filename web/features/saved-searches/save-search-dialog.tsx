import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { LIMITS } from "#domain/limits.ts";
import type { PlaceLabels } from "#domain/search/chips.ts";
import type { SearchFilters } from "#domain/search/filters.ts";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { Field, Input } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { AlertsSwitch } from "./alerts-switch.tsx";
import { FilterBadges, labelsOf } from "./filter-badges.tsx";
import { searchesQuery } from "./queries.ts";

type Props = { filters: SearchFilters; placeLabels: PlaceLabels; onClose: () => void };

export function SaveSearchDialog({ filters, placeLabels, onClose }: Props): ReactNode {
  const labels = labelsOf(filters, placeLabels);
  // Straight after signing in, the places' labels can arrive later than this dialog.
  const [typedName, setName] = useState<string>();
  const name = typedName ?? labels.join(", ").slice(0, LIMITS.name);
  const saved = useQuery(searchesQuery).data;
  const isOn = saved?.alerts_on ?? true;
  // The switch covers every search, so it is offered only to a member who had turned it off.
  const [wasOff, setWasOff] = useState(false);
  if (!isOn && !wasOff) setWasOff(true);
  const save = useMutation({
    mutationFn: () => api("POST /api/me/searches", { body: { name, filters } }),
    onSuccess() {
      void queryClient.invalidateQueries(searchesQuery);
      const where = "It is under Saved Searches in your dashboard.";
      toast.success("Search saved", isOn ? `We will email you what is new. ${where}` : where);
      onClose();
    },
    onError: ({ message }) => toast.error("The search was not saved", message),
  });
  const isBlank = name.trim() === "";

  return (
    <Dialog open onOpenChange={onClose} title="Save this search">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBlank) save.mutate();
        }}
      >
        <FilterBadges labels={labels} />
        <Field label="Name" className="mt-5 mb-3" error={isBlank ? "Name is required" : undefined}>
          <Input
            value={name}
            maxLength={LIMITS.name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        {wasOff ? (
          <AlertsSwitch isOn={isOn} />
        ) : (
          <p className="text-muted text-sm">
            We will email you in the morning when there are new matches or price drops. You can
            unsubscribe at any time.
          </p>
        )}
        <DialogActions>
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={save.isPending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
