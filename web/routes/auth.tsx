import type { ReactNode } from "react";
import { Link, Navigate, useSearchParams } from "react-router-dom";
import { AuthCard } from "#web/features/auth/auth-card.tsx";
import { returnPath } from "#web/features/auth/return-path.ts";
import { useSession } from "#web/shared/session/session.ts";
import { SupportContact } from "#web/shared/site/support-contact.tsx";
import { Card } from "#web/ui/card.tsx";

export function AuthPage(): ReactNode {
  const session = useSession();
  const [params] = useSearchParams();
  if (session.user)
    return <Navigate replace to={returnPath(params.get("next"), location.origin)} />;
  return (
    <div className="mx-auto max-w-lg px-4 py-8 sm:py-14">
      {session.ended === "expired" && (
        <p role="status" className="mb-4 rounded-base bg-gold-50 p-4 text-gold-800 text-sm">
          Your sign-in has expired. Sign in again to carry on where you left off.
        </p>
      )}
      <Card className="p-5 sm:p-8">
        <AuthCard />
      </Card>
      <div className="mt-6 grid gap-2 text-center text-muted text-sm">
        <p>
          By continuing, you agree to our{" "}
          <Link to="/terms" target="_blank" className="link">
            Terms of Use
          </Link>{" "}
          and{" "}
          <Link to="/privacy" target="_blank" className="link">
            Privacy Policy
          </Link>
          .
        </p>
        <p>
          Need help? Contact <SupportContact />.
        </p>
      </div>
    </div>
  );
}
