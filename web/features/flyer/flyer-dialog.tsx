import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions, type DialogProps } from "#web/ui/dialog.tsx";
import { Flyer } from "./flyer.tsx";

type Props = Pick<DialogProps, "open" | "onOpenChange"> & { listing: ListingDetail };

/** Previews the flyer. While it is open, printing gives the flyer in place of the page. */
export function FlyerDialog({ listing, ...dialog }: Props): ReactNode {
  return (
    <Dialog {...dialog} title="Print flyer" description="One A4 page for the open home.">
      <div className="mx-auto max-w-[44dvh] border shadow-raised">
        <Flyer listing={listing} />
      </div>
      <DialogActions>
        <Button onClick={() => print()}>
          <Printer aria-hidden />
          Print
        </Button>
      </DialogActions>
      {createPortal(
        <div className="flyer-print">
          <Flyer listing={listing} />
        </div>,
        document.body,
      )}
    </Dialog>
  );
}
