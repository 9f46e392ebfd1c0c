import type { ReactNode } from "react";
import { TaskButton } from "#web/ui/task-button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { refreshAfterDecision } from "./queries.ts";

type ActionButtonProps = { label: string; done: string; act: () => Promise<unknown> };

/** A decision that needs no reason. */
export function ActionButton({ label, done, act }: ActionButtonProps): ReactNode {
  async function decide(): Promise<void> {
    await act();
    toast.success(done);
    await refreshAfterDecision();
  }
  return (
    <TaskButton variant="secondary" size="sm" failure="Error" task={decide}>
      {label}
    </TaskButton>
  );
}
