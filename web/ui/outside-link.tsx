import type { ComponentProps, ReactNode } from "react";

type OutsideLinkProps = ComponentProps<"a"> & {
  /** A link that a member typed earns no credit with search engines. */
  fromSeller?: boolean;
};

export function OutsideLink({ fromSeller, children, ...rest }: OutsideLinkProps): ReactNode {
  return (
    <a target="_blank" rel={fromSeller ? "noreferrer nofollow ugc" : "noreferrer"} {...rest}>
      {children}
      <span className="sr-only"> (opens in a new tab)</span>
    </a>
  );
}
