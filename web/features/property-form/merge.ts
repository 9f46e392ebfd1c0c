import { changedFields, type FieldName, type FormValues } from "./values.ts";

export type Merge = {
  values: FormValues;
  /** Changed only in the other place, and brought into the form. */
  taken: FieldName[];
  /** Changed in both places, differently. The form keeps what was typed here. */
  clashing: FieldName[];
};

/** Combines two sets of edits to `base`, field by field. */
export function mergeEdits(base: FormValues, mine: FormValues, theirs: FormValues): Merge {
  const typed = changedFields(base, mine);
  const differing = changedFields(mine, theirs);
  const changedThere = changedFields(base, theirs).filter((name) => differing.includes(name));
  const taken = changedThere.filter((name) => !typed.includes(name));
  return {
    values: { ...mine, ...Object.fromEntries(taken.map((name) => [name, theirs[name]])) },
    taken,
    clashing: changedThere.filter((name) => typed.includes(name)),
  };
}
