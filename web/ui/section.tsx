import { clsx } from "clsx";
import type { ReactNode } from "react";

type SectionProps = {
  title: string;
  /** Beside the heading. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
};

export function Section({ title, aside, className, children }: SectionProps): ReactNode {
  return (
    <section className={clsx("border-t pt-7", className)}>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 className="text-2xl">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
