import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button.tsx";
import { Dialog, DialogActions, type DialogProps } from "./dialog.tsx";
import "./print-only.css";

/** One A4 page. Size what is on it in em, so that the preview and the print differ only in scale. */
export function Sheet({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="@container">
      <div
        data-sheet
        className={`aspect-210/297 overflow-hidden bg-white text-[2cqw] ${className}`}
      >
        {children}
      </div>
    </div>
  );
}

type PrintDialogProps = Omit<DialogProps, "role" | "wide"> & {
  /** The sheet to show on the screen, where there are several. */
  preview?: ReactNode;
};

/** Previews its sheets. While it is open, printing gives them in place of the page. */
export function PrintDialog({
  children,
  preview = children,
  ...dialog
}: PrintDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <div className="mx-auto max-w-[44dvh] border shadow-raised">{preview}</div>
      <DialogActions>
        <Button onClick={() => print()}>
          <Printer aria-hidden />
          Print
        </Button>
      </DialogActions>
      {createPortal(<div className="print-only">{children}</div>, document.body)}
    </Dialog>
  );
}
