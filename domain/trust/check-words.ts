import type { Check } from "./checks.ts";

// Apart from the schema, because the home page shows these words and does not load zod.

export const CHECK_LABELS: Record<Check["kind"], string> = {
  address: "Address checked",
  licence: "Licence checked",
};

/** The law requires the first three words on an agent's advertising. */
export function licenceWords(isChecked: boolean): string {
  return isChecked ? "Licensed REAA 2008" : "Licensed REAA 2008 (as stated by the agent)";
}
