import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { LIMITS } from "#domain/limits.ts";
import { optionLabel, STATUSES, type Status } from "#domain/listings/options.ts";
import { api } from "#web/shared/api/api.ts";
import { forgetListing, rememberListing } from "#web/shared/member/own-listings.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Select } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { StatusOptions } from "./property-filters.tsx";

/** How many now have the status. */
async function setStatuses(ids: string[], status: Status): Promise<number> {
  let changed = 0;
  for (let from = 0; from < ids.length; from += LIMITS.statusChanges) {
    const { items, missing } = await api("PUT /api/me/property-statuses", {
      body: { ids: ids.slice(from, from + LIMITS.statusChanges), status },
    });
    items.forEach(rememberListing);
    missing.forEach(forgetListing);
    changed += items.length;
  }
  return changed;
}

type BulkStatusBarProps = {
  shown: string[];
  selected: string[];
  onSelect: (ids: string[]) => void;
};

export function BulkStatusBar({ shown, selected, onSelect }: BulkStatusBarProps): ReactNode {
  const [status, setStatus] = useState<Status>();
  const selectAll = useRef<HTMLInputElement>(null);
  const change = useMutation({
    mutationFn: (to: Status) => setStatuses(selected, to),
    onSuccess(count, to) {
      toast.success(
        `${count} ${count === 1 ? "property" : "properties"} marked ${optionLabel(to).toLowerCase()}`,
      );
      onSelect([]);
      selectAll.current?.focus({ preventScroll: true });
    },
    onError: (error) => toast.error("Failed to change status", error.message),
  });
  const isActive = selected.length > 0;

  return (
    <div
      className={clsx(
        "mb-3 flex min-h-15 flex-wrap items-center gap-x-4 rounded-base border px-4 py-1.5",
        isActive
          ? "sticky top-18 z-10 border-bush-200 bg-bush-50 shadow-raised"
          : "border-transparent",
      )}
    >
      <Checkbox
        ref={selectAll}
        label={`Select all ${shown.length} shown`}
        checked={isActive && selected.length === shown.length}
        onChange={({ target }) => onSelect(target.checked ? shown : [])}
      />
      <p role="status" className="ml-auto font-semibold text-sm">
        {isActive && `${selected.length} selected`}
      </p>
      {isActive && (
        <div className="flex gap-2 max-sm:mb-1.5 max-sm:w-full">
          <Select
            aria-label="New status"
            className="flex-1 sm:w-48"
            value={status ?? ""}
            onChange={({ target }) => setStatus(STATUSES.find((one) => one === target.value))}
          >
            <option value="">Change status to...</option>
            <StatusOptions />
          </Select>
          <Button
            disabled={!status}
            busy={change.isPending}
            onClick={() => status && change.mutate(status)}
          >
            Apply
          </Button>
        </div>
      )}
    </div>
  );
}
