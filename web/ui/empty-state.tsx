import { House, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export type EmptyStateProps = {
  icon?: LucideIcon;
  title: string;
  description?: ReactNode;
  /** `h1` where the state is the whole page. */
  heading?: "h1" | "h2" | "h3";
  /** What the reader can do next. */
  children?: ReactNode;
};

export function EmptyState({
  icon: Icon = House,
  title,
  description,
  heading: Heading = "h2",
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center px-4 py-16 text-center text-balance">
      <span className="grid size-16 place-items-center rounded-full bg-bush-100 text-bush-700">
        <Icon aria-hidden className="size-7" strokeWidth={1.75} />
      </span>
      <Heading className="mt-5 font-display font-semibold text-2xl tracking-tight">{title}</Heading>
      {description && <p className="mt-2 max-w-full text-muted">{description}</p>}
      {children && <div className="mt-6 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
