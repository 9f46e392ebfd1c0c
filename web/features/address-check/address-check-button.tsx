import { MailCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OwnListing } from "#domain/listings/listing.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { AddressCheckPanel } from "./address-check-panel.tsx";

export function AddressCheckButton({ listing }: { listing: OwnListing }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        <MailCheck aria-hidden className="max-sm:hidden" />
        Address check
      </Button>
      <Dialog
        open={isOpen}
        onOpenChange={setOpen}
        title="Address check"
        description={listing.title}
      >
        <AddressCheckPanel id={listing.id} />
      </Dialog>
    </>
  );
}
