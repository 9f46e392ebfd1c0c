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
