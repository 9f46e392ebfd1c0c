import type { ReactNode } from "react";
import { Photo } from "#web/shared/listing/photo.tsx";
import { OutsideLink } from "#web/ui/outside-link.tsx";
import { Section } from "#web/ui/section.tsx";

export function FloorPlans({ plans }: { plans: string[] }): ReactNode {
  if (plans.length === 0) return null;
  return (
    <Section title="Floor Plans">
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {[...new Set(plans)].map((plan, position) => (
          <li key={plan}>
            <OutsideLink
              fromSeller
              href={plan}
              className="block rounded-base border bg-surface p-2"
            >
              <Photo
                src={plan}
                alt={`Floor plan ${position + 1}`}
                sizes="(min-width: 640px) 400px, 100vw"
                fit="contain"
                className="aspect-4/3 w-full"
              />
            </OutsideLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}
