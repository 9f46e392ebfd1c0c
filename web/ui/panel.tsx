import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Card } from "./card.tsx";

type PanelProps = {
  title: string;
  id?: string;
  /** Beside the heading. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
};

/** A card with a heading. A line parts each of its children from the next. */
export function Panel({ title, id, action, className, children }: PanelProps): ReactNode {
  return (
    <Card
      as="section"
      id={id}
      aria-label={title}
      className={clsx("min-w-0 divide-y *:p-4 sm:*:px-5", className)}
    >
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-xl">{title}</h2>
        {action}
      </div>
      {children}
    </Card>
  );
}

/** A list inside a panel, with a line between its items. */
export function PanelList({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y p-0! *:p-4 sm:*:px-5">{children}</ul>;
}

/** What a panel says where it has nothing to list, or beneath what it lists. */
export function PanelNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-muted text-sm">{children}</p>;
}
