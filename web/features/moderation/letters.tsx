import { Mailbox, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { formatCount } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import type { Letter } from "#domain/trust/letters.ts";
import { api } from "#web/shared/api/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { PrintDialog } from "#web/ui/print-dialog.tsx";
import { ActionButton } from "./action-button.tsx";
import { CardList } from "./card-list.tsx";
import { LetterSheet } from "./letter-sheet.tsx";
import { reviewPath } from "./paths.ts";
import { useModerationList } from "./queries.ts";

function PrintButton({ label, letters }: { label: string; letters: Letter[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const sheets = letters.map((letter) => <LetterSheet key={letter.id} letter={letter} />);
  return (
    <>
      <Button variant="secondary" size="sm" className="shrink-0" onClick={() => setOpen(true)}>
        <Printer aria-hidden />
        {label}
      </Button>
      <PrintDialog
        open={isOpen}
        onOpenChange={setOpen}
        title={`Print ${formatCount(letters.length, "letter")}`}
        description="One to an A4 page, on one side. Fold it in three for a window envelope."
        preview={sheets[0]}
      >
        {sheets}
      </PrintDialog>
    </>
  );
}

function letterCard(letter: Letter): ReactNode {
  const { id, property_id, address, name, requested_at } = letter;
  return (
    <Card
      as="li"
      key={id}
      aria-label={address[0]}
      className="flex gap-x-6 gap-y-3 p-4 max-sm:flex-col sm:items-center"
    >
      <div className="min-w-0 flex-1">
        <h2 className="font-sans text-base tracking-normal">
          <Link to={reviewPath(property_id)} className="link">
            {address.join(", ")}
          </Link>
        </h2>
        <p className="text-muted text-sm">
          Asked for{name && ` by ${name}`} on {formatNzDate(requested_at)}
        </p>
      </div>
      <div className="grid grid-cols-2 gap-2 sm:flex">
        <PrintButton label="Print" letters={[letter]} />
        <ActionButton
          label="Mark posted"
          done="Letter marked as posted"
          act={() => api("POST /api/admin/letters/{id}/postings", { params: { id } })}
        />
      </div>
    </Card>
  );
}

export function Letters(): ReactNode {
  const list = useModerationList(["letters"], (page) => api("GET /api/admin/letters", page));
  const { length } = list.items;
  return (
    <>
      {length > 0 && (
        <div className="mb-3 flex flex-wrap items-center justify-between gap-2">
          <p className="text-muted text-sm">
            Print a letter before you mark it posted, because it then leaves this list.
          </p>
          {length > 1 && <PrintButton label={`Print all ${length} shown`} letters={list.items} />}
        </div>
      )}
      <CardList
        list={list}
        noun="letters to post"
        icon={Mailbox}
        whenEmpty="When a seller asks for an address check, its letter waits here."
        card={letterCard}
      />
    </>
  );
}
