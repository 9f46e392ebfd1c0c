import type { ReactNode } from "react";
import { AllFilters, type FilterFormProps } from "./filter-form.tsx";

/** On a phone the panel would open below the screen's edge. */
function bringIntoView(panel: HTMLElement | null): void {
  if (matchMedia("(width < 40rem)").matches) panel?.scrollIntoView();
}

/** Every filter, in a band under the hero. */
export function FilterPanel({ id, ...form }: FilterFormProps & { id: string }): ReactNode {
  return (
    <section
      ref={bringIntoView}
      id={id}
      aria-labelledby={`${id}-title`}
      className="border-b bg-surface"
    >
      <div className="page animate-appear pt-6 [--inset:0px]">
        <h2 id={`${id}-title`} className="mb-5 text-2xl">
          Advanced Filters
        </h2>
        <AllFilters {...form} />
      </div>
    </section>
  );
}
