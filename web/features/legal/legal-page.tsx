import type { ReactNode } from "react";
import { usePageTitle } from "#web/shared/site/page-title.ts";

export function LegalPage({
  title,
  intro,
  children,
}: {
  title: string;
  intro: string;
  children: ReactNode;
}): ReactNode {
  usePageTitle(title);
  return (
    <article className="mx-auto max-w-2xl px-4 py-10 sm:py-16">
      <h1 className="text-4xl sm:text-5xl">{title}</h1>
      <p className="mt-4 text-lg text-muted">{intro}</p>
      <div className="leading-7 [&_h2]:mt-10 [&_h2]:text-2xl [&_li]:mt-2 [&_p]:mt-3 [&_strong]:font-semibold [&_ul]:list-disc [&_ul]:pl-5">
        {children}
      </div>
    </article>
  );
}
