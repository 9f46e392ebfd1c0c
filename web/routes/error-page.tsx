import type { ReactNode } from "react";
import { useRouteError } from "react-router-dom";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";

// How Chromium, Firefox, Safari and Vite each report code that could not be fetched.
const MISSING_CODE = /dynamically imported module|module script failed|unable to preload/i;

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  const isMissingCode = error instanceof Error && MISSING_CODE.test(error.message);
  const title = isMissingCode ? "This page could not be loaded" : "Something went wrong";
  const advice = isMissingCode
    ? "The site may have been updated since you opened it, or your connection dropped."
    : "This page met a problem that we did not expect.";
  usePageTitle(title);
  return (
    // Only a reload fetches the current build: browsers remember a failed import.
    <FailureState
      heading="h1"
      title={title}
      error={new Error(advice)}
      onRetry={() => location.reload()}
    >
      <a href="/" className={buttonClass({ variant: "secondary" })}>
        Return to Home
      </a>
    </FailureState>
  );
}
