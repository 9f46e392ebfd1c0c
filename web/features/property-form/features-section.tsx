import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { ignoreSecondClick } from "#web/ui/double-click.ts";
import { AddField } from "./add-field.tsx";
import { Section } from "./controls.tsx";
import { formFieldsSchema } from "./validation.ts";
import type { FormValues } from "./values.ts";

export function FeaturesSection(): ReactNode {
  const { setValue } = useFormContext<FormValues>();
  const features = useWatch<FormValues, "highlights">({ name: "highlights" });

  function add(text: string): string | undefined {
    const { data, error } = formFieldsSchema.shape.highlights.safeParse([...features, text]);
    if (data) setValue("highlights", [...new Set(data)]);
    return error?.issues[0]?.message;
  }

  function remove(feature: string, button: HTMLButtonElement): void {
    // The button is about to go, and the focus would go with it.
    const item = button.closest("li");
    const neighbour = item?.nextElementSibling ?? item?.previousElementSibling;
    (neighbour ?? button.closest("section"))?.querySelector("button")?.focus();
    setValue("highlights", features.toSpliced(features.indexOf(feature), 1));
  }

  return (
    <Section title="Key Features" intro="The few things that a buyer should not miss.">
      <AddField
        name="highlights"
        label="New feature"
        buttonLabel="Add feature"
        placeholder="e.g. Double glazing"
        onAdd={add}
      />
      {features.length > 0 && (
        <ul className="flex flex-wrap gap-2" onClickCapture={ignoreSecondClick}>
          {features.map((feature) => (
            <li
              key={feature}
              className="flex max-w-full items-center rounded-base bg-bush-50 pl-3 font-medium text-bush-900 text-sm"
            >
              <span className="min-w-0 py-1.5">{feature}</span>
              <button
                type="button"
                aria-label={`Remove ${feature}`}
                className="grid size-9 shrink-0 place-items-center rounded-base hover:bg-bush-100"
                onClick={({ currentTarget }) => remove(feature, currentTarget)}
              >
                <X aria-hidden className="size-4" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
