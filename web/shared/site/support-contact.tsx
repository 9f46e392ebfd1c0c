import type { ReactNode } from "react";
import { useProductName, useSiteConfig } from "./site-config.ts";

/** Ends a sentence such as "Contact …". */
export function SupportContact(): ReactNode {
  const email = useSiteConfig()?.supportEmail;
  const productName = useProductName();
  if (!email) return `the team that runs ${productName}`;
  return (
    <a href={`mailto:${email}`} className="link">
      {email}
    </a>
  );
}

/** With no support address, a reply to the e-mail about a decision goes to whoever made it. */
export function HowToAppeal(): ReactNode {
  return useSiteConfig()?.supportEmail ? (
    <>
      To have this reviewed, contact <SupportContact />.
    </>
  ) : (
    "To have this reviewed, reply to the email that we sent you about it."
  );
}
