import { Signpost } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useLocation } from "react-router-dom";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";

export function NotFoundPage(): ReactNode {
  const { pathname } = useLocation();
  usePageTitle("Page not found");
  useEffect(() => console.warn("404: no page at", pathname), [pathname]);
  return (
    <div className="py-12">
      <meta name="robots" content="noindex" />
      <EmptyState
        icon={Signpost}
        heading="h1"
        title="Oops! Page not found"
        description="404: the link may be out of date, or the address mistyped."
      >
        <LinkButton to="/">Return to Home</LinkButton>
      </EmptyState>
    </div>
  );
}
