import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { useBackToClose } from "./back-to-close.ts";
import { Button } from "./button.tsx";
import { ignoreSecondClick } from "./double-click.ts";

export type DialogProps = {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: ReactNode;
  description?: ReactNode;
  role?: "dialog" | "alertdialog";
  wide?: boolean;
  children: ReactNode;
};

/** A modal: a sheet at the foot of a phone, centred on wider screens. Back closes it. */
export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  role = "dialog",
  wide = false,
  children,
}: DialogProps): ReactNode {
  // Radix returns focus only to its own trigger, so we remember which control opened the dialog.
  const opener = useRef<Element | null>(null);
  useBackToClose(open, () => onOpenChange(false));
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 flex items-end justify-center bg-ink/55 sm:items-center sm:p-6">
          <Radix.Content
            role={role}
            {...(description ? {} : { "aria-describedby": undefined })}
            className={clsx(
              "relative max-h-[92dvh] w-full animate-appear overflow-y-auto rounded-t-base bg-surface p-5 shadow-raised outline-none sm:rounded-base sm:p-7",
              wide ? "sm:max-w-3xl" : "sm:max-w-lg",
            )}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (opener.current instanceof HTMLElement) opener.current.focus();
            }}
            onInteractOutside={(event) => {
              const { target } = event;
              const isToast = target instanceof Element && target.closest("[data-toasts]");
              // A question must survive the second half of the double click that opened it.
              if (isToast || role === "alertdialog") event.preventDefault();
            }}
          >
            <Radix.Title className="pr-10 text-2xl">{title}</Radix.Title>
            {description && (
              <Radix.Description className="mt-1.5 text-muted">{description}</Radix.Description>
            )}
            <div className="mt-5">{children}</div>
            <Radix.Close asChild>
              <Button
                variant="ghost"
                size="icon"
                aria-label="Close"
                className="absolute top-3 right-3"
              >
                <X aria-hidden />
              </Button>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The row of buttons that ends a dialog. Put the main action last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      className="mt-6 flex flex-col-reverse gap-2 sm:flex-row sm:justify-end"
      onClickCapture={ignoreSecondClick}
    >
      {children}
    </div>
  );
}
