import { Circle, CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { goToSection } from "./go-to.ts";
import { progressOf, type SectionProgress } from "./progress.ts";
import { findFaults } from "./validation.ts";
import { type FormValues, labelsOf, listOf } from "./values.ts";

type Props = { needsAgency: boolean };

const STATES = {
  needed: { Icon: CircleAlert, colour: "text-accent", words: "needs attention" },
  optional: { Icon: Circle, colour: "text-muted", words: "optional" },
  done: { Icon: CircleCheck, colour: "text-bush-600", words: "done" },
};

function useProgress(props: Props): SectionProgress[] {
  return useWatch({
    compute: (values: FormValues) => progressOf(values, findFaults(values, props), props),
  });
}

/** Buttons and not links, so that a jump adds nothing for Back to step through. */
export function SectionBar(props: Props): ReactNode {
  return (
    <nav
      aria-label="Sections of the form"
      className="sticky top-header z-20 -mx-4 -my-2 border-b bg-ground sm:mx-0"
    >
      <ul className="relative flex overflow-x-auto pr-10 [mask-image:linear-gradient(to_left,transparent,black_2.5rem)] max-sm:pl-1.5">
        {useProgress(props).map(({ title, shortTitle, state }) => {
          const { Icon, colour, words } = STATES[state];
          return (
            <li key={title} className="shrink-0">
              <button
                type="button"
                className="flex h-11 items-center gap-1.5 rounded-base px-2.5 font-medium text-sm -outline-offset-2 hover:bg-sunken"
                onClick={() => goToSection(title)}
              >
                <Icon aria-hidden className={`size-4 ${colour}`} />
                {shortTitle}
                <span className="sr-only">: {words}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

export function WhatIsLeft(props: Props): ReactNode {
  const sections = useProgress(props);
  const needed = sections.flatMap((section) => section.needed);
  const wanted = sections.flatMap((section) => section.wanted ?? []);
  return (
    <section aria-labelledby="what-is-left" className="text-sm">
      <h2 id="what-is-left" className="mb-1 text-xl">
        What is left
      </h2>
      <p>{needed.length > 0 ? `Fill in or correct: ${labelsOf(needed)}.` : "Ready to save."}</p>
      {wanted.length > 0 && (
        <p className="mt-1 text-muted">Buyers also look for {listOf(wanted)}.</p>
      )}
    </section>
  );
}
