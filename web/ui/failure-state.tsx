import { RotateCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { EmptyState, type EmptyStateProps } from "./empty-state.tsx";

type FailureStateProps = Pick<EmptyStateProps, "heading" | "children"> & {
  title?: string;
  /** Its message is shown. */
  error?: Error | null;
  onRetry: () => void;
};

export function FailureState({
  title = "Something went wrong",
  error,
  onRetry,
  heading,
  children,
}: FailureStateProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState icon={TriangleAlert} title={title} description={error?.message} heading={heading}>
        <Button onClick={() => onRetry()}>
          <RotateCw aria-hidden />
          Try again
        </Button>
        {children}
      </EmptyState>
    </div>
  );
}
