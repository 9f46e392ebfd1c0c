import { CircleHelp } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";

type Asking = { questions: string[]; confirmLabel: string };

type Questions = {
  /** True if the person stands by what they typed, or there is nothing to ask. */
  ask: (asking: Asking) => Promise<boolean>;
  dialog: ReactNode;
};

/** Holds a save while the person looks again at values that are valid but doubtful. */
export function useQuestions(): Questions {
  const [open, setOpen] = useState<Asking & { resolve: (isSure: boolean) => void }>();
  // Leaving the page is an answer too.
  useEffect(() => () => open?.resolve(false), [open]);

  function answer(isSure: boolean): void {
    open?.resolve(isSure);
    setOpen(undefined);
  }

  return {
    ask: async (asking) =>
      asking.questions.length === 0 || new Promise((resolve) => setOpen({ ...asking, resolve })),
    dialog: open && (
      <Dialog
        open
        role="alertdialog"
        title="Is this right?"
        description="Nothing has been saved or sent yet."
        onOpenChange={() => answer(false)}
      >
        <ul className="grid gap-2">
          {open.questions.map((question) => (
            <li key={question} className="flex gap-2.5 rounded-base bg-gold-50 p-3 text-sm">
              <CircleHelp aria-hidden className="size-5 shrink-0 text-gold-800" />
              <span className="min-w-0">{question}</span>
            </li>
          ))}
        </ul>
        <DialogActions>
          <Button variant="secondary" onClick={() => answer(false)}>
            Go back and change
          </Button>
          <Button onClick={() => answer(true)}>{open.confirmLabel}</Button>
        </DialogActions>
      </Dialog>
    ),
  };
}
