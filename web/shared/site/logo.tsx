import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useProductName } from "./site-config.ts";

/** The mark and the product's name, in the colour of the text around them. */
export function Logo({ className }: { className?: string }): ReactNode {
  return (
    <span className={clsx("flex items-center gap-2.5", className)}>
      <img src="/favicon.svg" alt="" width={34} height={34} />
      <span className="font-display font-semibold text-2xl tracking-tight">{useProductName()}</span>
    </span>
  );
}
