import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { NearbySchool } from "#domain/listings/listing.ts";

type SchoolsProps = {
  schools: NearbySchool[];
  isDemo: boolean;
  chosen: number | undefined;
  onChoose: (index: number | undefined) => void;
};

/** Numbered as their pins are. Choosing one brings it onto the map. */
export function Schools({ schools, isDemo, chosen, onChoose }: SchoolsProps): ReactNode {
  return (
    <>
      <ol aria-label="Nearby schools" className="mt-2 divide-y">
        {[...schools.entries()].map(([index, { name, type, distance }]) => (
          <li key={index}>
            <button
              type="button"
              title="Show on the map"
              aria-pressed={index === chosen}
              className="group flex w-full items-center gap-3 py-3 text-left"
              onClick={() => onChoose(index === chosen ? undefined : index)}
            >
              <span
                className={clsx(
                  "grid size-7 shrink-0 place-items-center rounded-full font-semibold text-sm text-white",
                  index === chosen ? "bg-accent" : "bg-bush-700",
                )}
              >
                {index + 1}
              </span>{" "}
              <span className="min-w-0 flex-1">
                <span className="block font-medium group-hover:underline">{name}</span>{" "}
                <span className="block text-muted text-sm">{type}</span>
              </span>{" "}
              <span className="whitespace-nowrap text-sm tabular-nums">
                {distance.toFixed(1)} km
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="mt-1 text-muted text-sm">
        Nearby is not the same as in zone: check each school's enrolment zone before you buy.
        Distances are in a straight line.{" "}
        {isDemo ? "These demo schools are invented." : "Source: Ministry of Education, CC BY 4.0."}
      </p>
    </>
  );
}
