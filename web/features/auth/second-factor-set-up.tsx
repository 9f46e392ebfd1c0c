import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useProductName } from "#web/shared/site/site-config.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { QrCode } from "#web/ui/qr-code.tsx";
import { toast } from "#web/ui/toast.tsx";
import { AppCodeForm } from "./app-code-form.tsx";
import { authErrorMessage } from "./cognito-calls.ts";
import { startSetUp, turnOn } from "./second-factor-calls.ts";

type KeyProps = { secret: string; email: string };

function AppKey({ secret, email }: KeyProps): ReactNode {
  // Amplify's own link escapes nothing, which breaks on a name such as "Homes & Land".
  const issuer = encodeURIComponent(useProductName());
  const url = `otpauth://totp/${issuer}:${encodeURIComponent(email)}?secret=${secret}&issuer=${issuer}`;
  return (
    <div className="mb-5 flex flex-col items-center gap-3 sm:flex-row">
      <QrCode url={url} label="QR code for your authenticator app" className="size-44 shrink-0" />
      <div className="text-sm">
        <p className="text-muted">
          Can't scan it?{" "}
          <a href={url} className="link">
            Open your app
          </a>{" "}
          on this device, or give it this key:
        </p>
        <code className="mt-2 block select-all rounded-base bg-sunken p-3">
          {secret.match(/.{1,4}/g)?.join(" ")}
        </code>
      </div>
    </div>
  );
}

/** The key outlasts the dialog, so one that has been scanned still works after Back. */
export function TurnOnButton({ email }: { email: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const {
    data: secret,
    mutate,
    isPending,
  } = useMutation({
    mutationFn: startSetUp,
    onSuccess: () => setOpen(true),
    onError: (error) => toast.error("Error", authErrorMessage(error)),
  });

  async function confirm(code: string): Promise<void> {
    await turnOn(code);
    setOpen(false);
    toast.success("Two-step sign-in is on", "We will ask for a code each time you sign in.");
  }

  return (
    <>
      <Button
        variant="secondary"
        busy={isPending}
        onClick={() => (secret ? setOpen(true) : mutate())}
      >
        Turn on
      </Button>
      <Dialog
        role="alertdialog"
        open={isOpen}
        onOpenChange={setOpen}
        title="Turn on two-step sign-in"
        description="Scan this with an authenticator app, then enter the code that the app shows."
      >
        {secret && <AppKey secret={secret} email={email} />}
        <AppCodeForm submitLabel="Confirm" onCode={confirm} />
      </Dialog>
    </>
  );
}
