import type { ReactNode } from "react";
import type { ListingDetail } from "#domain/routes/listings.ts";
import type { DialogProps } from "#web/ui/dialog.tsx";
import { PrintDialog } from "#web/ui/print-dialog.tsx";
import { Flyer } from "./flyer.tsx";

type Props = Pick<DialogProps, "open" | "onOpenChange"> & { listing: ListingDetail };

export function FlyerDialog({ listing, ...dialog }: Props): ReactNode {
  return (
    <PrintDialog {...dialog} title="Print flyer" description="One A4 page for the open home.">
      <Flyer listing={listing} />
    </PrintDialog>
  );
}
