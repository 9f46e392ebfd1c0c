import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OwnListing } from "#domain/listings/listing.ts";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { forgetListing } from "#web/shared/member/own-listings.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmDialog } from "#web/ui/confirm-dialog.tsx";
import { toast } from "#web/ui/toast.tsx";
import { upgradeLoss } from "./featuring.ts";
import { setTicked } from "./ticks.ts";

async function deleteListing(id: string): Promise<void> {
  await api("DELETE /api/me/properties/{id}", { params: { id } }).catch((error) => {
    // A 404 means it is already deleted, in another tab or by a request whose answer was lost.
    if (!hasStatus(error, 404)) throw error;
  });
}

export function DeleteButton({ listing }: { listing: OwnListing }): ReactNode {
  const { id, title } = listing;
  const loss = upgradeLoss(listing);
  const [isAsking, setAsking] = useState(false);
  const deletion = useMutation({
    mutationFn: () => deleteListing(id),
    onSuccess() {
      forgetListing(id);
      setTicked([listing], false);
      toast.success("Property deleted successfully");
      // The Delete button disappears with its card, so focus cannot return to it.
      setTimeout(() => document.getElementById("main")?.focus({ preventScroll: true }));
    },
    onError: () => toast.error("Failed to delete property"),
  });
  return (
    <>
      <Button variant="danger" size="sm" onClick={() => setAsking(true)}>
        <Trash2 aria-hidden />
        Delete
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title="Delete this property?"
        description={
          <>
            "{title}" will be deleted for good. Its enquiries stay in your inbox. To hide it for
            now, mark it withdrawn instead.
            {loss && (
              <strong className="mt-3 block rounded-base bg-gold-50 p-3 font-medium text-gold-800 text-sm">
                {loss}
              </strong>
            )}
          </>
        }
        confirmLabel="Delete"
        busy={deletion.isPending}
        onConfirm={() => deletion.mutate()}
      />
    </>
  );
}
