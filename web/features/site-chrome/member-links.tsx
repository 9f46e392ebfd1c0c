import { CircleUserRound, Heart, LogOut, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "#web/shared/session/session.ts";
import { useSignOut } from "#web/shared/session/use-sign-out.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";

const ROW = "max-md:justify-start max-md:font-medium max-md:text-base px-3!";

export function MemberLinks(): ReactNode {
  const { user } = useSession();
  const leave = useSignOut();

  return (
    <div className="flex min-w-0 gap-1 max-md:flex-col max-md:border-t max-md:pt-3">
      <LinkButton to="/saved" variant="ghost" title="Saved homes" className={ROW}>
        <Heart aria-hidden />
        <span className="md:sr-only">Saved homes</span>
      </LinkButton>
      {user ? (
        <>
          <LinkButton to="/dashboard" variant="ghost" className={`${ROW} min-w-0 md:max-w-64`}>
            <CircleUserRound aria-hidden />
            <span className="truncate">{user.email}</span>
          </LinkButton>
          <Button variant="ghost" title="Sign out" className={ROW} onClick={leave}>
            <LogOut aria-hidden />
            <span className="md:sr-only">Sign out</span>
          </Button>
          <LinkButton to="/dashboard/property/new" className="shrink-0 max-md:mt-2 md:ml-2">
            <Plus aria-hidden />
            List Property
          </LinkButton>
        </>
      ) : (
        <LinkButton to="/auth" className="px-5! max-md:mt-2 md:ml-2">
          Sign In
        </LinkButton>
      )}
    </div>
  );
}
