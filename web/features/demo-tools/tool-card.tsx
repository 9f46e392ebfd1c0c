import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Navigate, useLocation, useNavigate } from "react-router-dom";
import { expireListingQueries } from "#web/shared/member/own-listings.ts";
import { signInPath, useSession } from "#web/shared/session/session.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { toast } from "#web/ui/toast.tsx";

const REDIRECT_AFTER_MS = 2000;

type ToolCardProps = {
  icon: LucideIcon;
  title: string;
  description: string;
  /** The message that a visitor sees when they are sent to sign in. */
  signInPrompt: string;
  status: string | undefined;
  /** When true, the page goes to the home page after a pause. */
  isDone: boolean;
  children: ReactNode;
};

export function ToolCard({
  signInPrompt,
  status,
  isDone,
  children,
  ...heading
}: ToolCardProps): ReactNode {
  const { user } = useSession();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  usePageTitle(heading.title);

  useEffect(() => {
    if (!user) toast.error("Authentication required", signInPrompt);
  }, [user, signInPrompt]);

  useEffect(() => {
    if (!isDone) return undefined;
    expireListingQueries();
    const timer = setTimeout(() => navigate("/"), REDIRECT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDone, navigate]);

  if (!user) return <Navigate replace to={signInPath(pathname)} />;
  return (
    <div className="mx-auto max-w-xl px-4 py-10 sm:py-20">
      <meta name="robots" content="noindex" />
      <Card>
        <EmptyState heading="h1" {...heading}>
          {children}
          <p role="status" className="-mb-6 min-h-6 w-full font-medium">
            {status}
          </p>
        </EmptyState>
      </Card>
    </div>
  );
}
