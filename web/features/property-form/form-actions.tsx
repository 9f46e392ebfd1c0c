import type { ReactNode } from "react";
import type { Listing } from "#domain/listings/listing.ts";
import type { Status } from "#domain/listings/options.ts";
import { Button } from "#web/ui/button.tsx";
import type { Saver } from "./use-save.ts";

type FormActionsProps = Saver & {
  listing: Listing | null;
  uploadsLeft: number;
  onCancel: () => void;
};

const BUTTON = "max-sm:px-3";
/** On a phone, the button that was not pressed makes room for the other's spinner. */
const IDLE = "max-sm:hidden";

/** The button beside the main one, which saves with another status. */
function otherWayToSave(listing: Listing | null): { label: string; status: Status } | null {
  if (!listing) return { label: "Save as draft", status: "draft" };
  return listing.status === "draft" ? { label: "Publish", status: "for_sale" } : null;
}

export function FormActions({
  listing,
  uploadsLeft,
  saving,
  save,
  onCancel,
}: FormActionsProps): ReactNode {
  const other = otherWayToSave(listing);
  return (
    <div className="sticky bottom-0 z-20 -mx-4 border-t bg-surface px-3 py-3 sm:bottom-4 sm:mx-0 sm:rounded-base sm:border sm:shadow-raised">
      <p role="status" className="text-right text-muted text-sm not-empty:mb-2">
        {saving && uploadsLeft > 0 && `Saving once your photos have uploaded: ${uploadsLeft} to go`}
      </p>
      <div className="flex gap-2">
        <Button
          variant="ghost"
          className="mr-auto max-sm:px-2"
          disabled={saving !== null}
          onClick={onCancel}
        >
          Cancel
        </Button>
        {other && (
          <Button
            variant="secondary"
            className={saving && !saving.status ? IDLE : BUTTON}
            disabled={saving !== null}
            busy={saving?.status === other.status}
            onClick={() => save(other.status)}
          >
            {other.label}
          </Button>
        )}
        <Button
          className={saving?.status ? IDLE : BUTTON}
          disabled={saving !== null}
          busy={saving !== null && !saving.status}
          onClick={() => save()}
        >
          {listing ? "Update Property" : "Create Property"}
        </Button>
      </div>
    </div>
  );
}
