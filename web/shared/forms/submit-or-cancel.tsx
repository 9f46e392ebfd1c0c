import type { ReactNode } from "react";
import { useFormState } from "react-hook-form";
import { Button } from "#web/ui/button.tsx";
import { DialogActions } from "#web/ui/dialog.tsx";

type SubmitOrCancelProps = { label: string; variant?: "accent"; onCancel: () => void };

/** The buttons that end a `CheckedForm` in a dialog. Neither works while the form is being sent. */
export function SubmitOrCancel({ label, variant, onCancel }: SubmitOrCancelProps): ReactNode {
  const { isSubmitting } = useFormState();
  return (
    <DialogActions>
      <Button variant="secondary" disabled={isSubmitting} onClick={onCancel}>
        Cancel
      </Button>
      <Button type="submit" variant={variant} busy={isSubmitting}>
        {label}
      </Button>
    </DialogActions>
  );
}
