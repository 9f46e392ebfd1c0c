import { clsx } from "clsx";
import type { HTMLAttributes, ReactNode } from "react";

type CardProps = HTMLAttributes<HTMLElement> & {
  as?: "div" | "section" | "article" | "aside" | "li";
};

/** A white panel. It has no padding of its own. */
export function Card({ as: Tag = "div", className, ...rest }: CardProps): ReactNode {
  return (
    <Tag className={clsx("rounded-base border bg-surface shadow-card", className)} {...rest} />
  );
}
