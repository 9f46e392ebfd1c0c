import { Flag } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "#web/ui/button.tsx";

const ReportDialog = lazy(async () => ({
  default: (await import("./report-dialog.tsx")).ReportDialog,
}));

export function ReportButton({ id }: { id: string }): ReactNode {
  // Undefined until first opened. After that the dialog stays mounted, and keeps what was typed.
  const [isOpen, setOpen] = useState<boolean>();
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t pt-5 print:hidden">
      <p className="text-muted text-sm">Something not right about this listing?</p>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        <Flag aria-hidden />
        Report this listing
      </Button>
      <Suspense>
        {isOpen !== undefined && <ReportDialog id={id} open={isOpen} onOpenChange={setOpen} />}
      </Suspense>
    </div>
  );
}
