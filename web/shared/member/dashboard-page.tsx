import type { ReactNode } from "react";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { SuspensionNotice } from "./account-notices.tsx";

type DashboardPageProps = {
  title: string;
  /** In place of `title` on the page itself. */
  heading?: string;
  description?: string;
  actions?: ReactNode;
  children: ReactNode;
};

/** The title, heading and width of a page inside the dashboard. */
export function DashboardPage({
  title,
  heading = title,
  description,
  actions,
  children,
}: DashboardPageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className="mx-auto w-full max-w-6xl px-4 py-6 sm:px-6 lg:px-10 lg:py-10">
      <div className="mb-6 flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="text-3xl">{heading}</h1>
          {description && <p className="mt-1 text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      <SuspensionNotice />
      {children}
    </div>
  );
}
