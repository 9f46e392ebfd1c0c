import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { ignoreSecondClick } from "./double-click.ts";
import { toast } from "./toast.tsx";

type TaskButtonProps = Omit<ComponentProps<typeof Button>, "onClick" | "busy"> & {
  task: () => Promise<unknown>;
  /** The title of the toast that tells of a failure. */
  failure: string;
  /** Asked before the task runs. */
  question?: { title: string; description: string; confirmLabel: string; cancelLabel?: string };
};

/** A button that is busy while its task runs, and says so if the task fails. */
export function TaskButton({
  task,
  failure,
  question,
  children,
  ...button
}: TaskButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: task,
    onSuccess: () => setAsking(false),
    onError: (error) => toast.error(failure, error.message),
  });
  return (
    <>
      <Button
        {...button}
        busy={isPending && !question}
        onClickCapture={ignoreSecondClick}
        onClick={() => (question ? setAsking(true) : mutate())}
      >
        {!(isPending && button.size === "icon") && children}
      </Button>
      {question && (
        <ConfirmDialog
          {...question}
          open={isAsking}
          onOpenChange={setAsking}
          busy={isPending}
          onConfirm={() => mutate()}
        />
      )}
    </>
  );
}
