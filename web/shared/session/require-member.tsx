import { Fragment, type ReactNode, useState } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { signInPath, useSession } from "./session.ts";

/** Sends a visitor to sign in, and back here afterwards. */
export function RequireMember({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const { pathname, search, hash } = useLocation();
  const [arrivedAs] = useState(session.status);
  if (session.user) return <Fragment key={session.user.id}>{children}</Fragment>;
  const justLeft =
    arrivedAs === "signed-in" && (session.ended === "by-choice" || session.ended === "closed");
  return <Navigate replace to={justLeft ? "/" : signInPath(pathname + search + hash)} />;
}
