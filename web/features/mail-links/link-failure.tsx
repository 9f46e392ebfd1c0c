import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";

type Props = {
  error: Error;
  onRetry: () => void;
  /** The dashboard page where the member can do the same thing without the link. */
  instead: string;
};

export function LinkFailure({ error, onRetry, instead }: Props): ReactNode {
  if (!hasStatus(error, 404)) return <FailureState heading="h1" error={error} onRetry={onRetry} />;
  return (
    <EmptyState
      icon={Unlink}
      heading="h1"
      title="This link does not work"
      description={`${error.message} You can do the same from your dashboard.`}
    >
      <LinkButton to={instead}>Go to your dashboard</LinkButton>
    </EmptyState>
  );
}
