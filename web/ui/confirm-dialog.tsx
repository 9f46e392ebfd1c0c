import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog, DialogActions, type DialogProps } from "./dialog.tsx";

type ConfirmDialogProps = Pick<DialogProps, "open" | "onOpenChange" | "title" | "description"> & {
  confirmLabel: string;
  cancelLabel?: string;
  /** The dialog stays open: close it when the action has succeeded. */
  onConfirm: () => void;
  busy?: boolean;
};

/** Asks before something that cannot be undone. Focus starts on Cancel. */
export function ConfirmDialog({
  confirmLabel,
  cancelLabel = "Cancel",
  onConfirm,
  busy,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog role="alertdialog" {...dialog}>
      <DialogActions>
        <Button variant="secondary" disabled={busy} onClick={() => dialog.onOpenChange(false)}>
          {cancelLabel}
        </Button>
        <Button variant="accent" busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
