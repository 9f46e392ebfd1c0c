import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { GUIDANCE_LINKS } from "#web/shared/site/guidance-links.ts";
import { useSiteConfig } from "#web/shared/site/site-config.ts";

export function AppraisalLink(): ReactNode {
  return (
    <a
      href={useSiteConfig()?.links.appraisal ?? GUIDANCE_LINKS.selling}
      target="_blank"
      rel="noopener"
      title="AI Appraisal"
      className="fixed right-3 bottom-3 z-30 flex h-12 min-w-12 items-center justify-center gap-2 rounded-full border border-white/40 bg-bush-900 font-semibold text-sm text-white shadow-raised transition-colors hover:bg-bush-700 sm:right-5 sm:bottom-5 sm:px-5 print:hidden"
    >
      <Sparkles aria-hidden className="size-5 text-gold" />
      <span className="max-sm:sr-only">AI Appraisal</span>
      <span className="sr-only"> (opens another site in a new tab)</span>
    </a>
  );
}
