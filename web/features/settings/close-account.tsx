import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { forgetSession } from "#web/shared/session/session.ts";
import type { SessionUser } from "#web/shared/session/session-storage.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { Field, Input } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { clearBrowserOf } from "./clear-browser.ts";

export function CloseAccountButton({ id, email }: SessionUser): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const { mutate, isPending } = useMutation({
    mutationFn: () => api("DELETE /api/me"),
    onSuccess: () => {
      forgetSession("closed");
      void clearBrowserOf({ id, email });
      toast.success("Your account is closed", "We are deleting your data now.");
    },
    onError: (error) =>
      toast.error("Error", errorMessage(error, "Failed to close your account. Please try again.")),
  });

  function confirm(): void {
    const matches = typed.trim().toLowerCase() === email;
    setFault(matches ? undefined : "That is not this account's email address");
    if (matches) mutate();
  }

  function toggle(open: boolean): void {
    setOpen(open);
    setTyped("");
    setFault(undefined);
  }

  return (
    <>
      <Button variant="danger" onClick={() => toggle(true)}>
        Close my account
      </Button>
      <Dialog
        role="alertdialog"
        open={isOpen}
        onOpenChange={toggle}
        title="Close your account?"
        description="This cannot be undone. Download your data first if you want a copy."
      >
        <ul className="mb-5 list-disc space-y-1.5 pl-5 text-sm">
          <li>Your listings leave the site now, upgraded ones too, with no refund.</li>
          <li>We delete your profile, listings, photos, enquiries, saved homes and searches.</li>
          <li>We keep only the record of your payments that tax law requires.</li>
        </ul>
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            confirm();
          }}
        >
          <Field label="Type your email address to confirm" hint={email} error={fault}>
            <Input
              type="email"
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
          <DialogActions>
            <Button variant="secondary" disabled={isPending} onClick={() => toggle(false)}>
              Keep my account
            </Button>
            <Button type="submit" variant="accent" busy={isPending}>
              Close account for good
            </Button>
          </DialogActions>
        </form>
      </Dialog>
    </>
  );
}
