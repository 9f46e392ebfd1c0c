import { useEffect, useRef, useState } from "react";
import { type FieldErrors, set, type UseFormReturn, useForm } from "react-hook-form";
import type { OwnListing } from "#domain/listings/listing.ts";
import type { Status } from "#domain/listings/options.ts";
import { lacksAgencyDetails, type Profile } from "#domain/people/member.ts";
import { type Attempt, isSameHome } from "./attempt.ts";
import { type Merge, mergeEdits } from "./merge.ts";
import type { UnsavedStore } from "./unsaved.ts";
import { type Fault, findFaults } from "./validation.ts";
import {
  BLANK_VALUES,
  changedFields,
  type FormValues,
  finishedImages,
  toFormValues,
  unfinishedFileNames,
} from "./values.ts";

export type Notice = (
  | { kind: "restored" | "deleted" }
  | ({ kind: "merged" } & Pick<Merge, "taken" | "clashing">)
) & {
  /** The files that had not uploaded when the form was last closed. */
  lostPhotos?: string[];
};

type Create = {
  /** Its Idempotency-Key. */
  key: string;
  /** Whether an earlier attempt has used the key. */
  isRetry: boolean;
  /** An unanswered attempt that was for a different home. */
  otherHome: Attempt | null;
  /** Call when the server has refused it, so that it is not counted as unanswered. */
  forget: () => void;
};

export type Editor = {
  form: UseFormReturn<FormValues>;
  /** What the server holds, as far as the form knows. Null for a new listing. */
  listing: OwnListing | null;
  /** An agent whose profile lacks what the law requires on their advertising. */
  needsAgency: boolean;
  notice: Notice | null;
  /** Lets the button that was pressed decide the status, leaving the Status control as it is. */
  saveAs: (status: Status | undefined) => void;
  valuesToSave: () => FormValues;
  faults: () => Fault[];
  hasChanges: () => boolean;
  /** Waits for `work`, but gives "edited" as soon as anything but the photos is changed. */
  unlessEdited: <Result>(work: Promise<Result>) => Promise<Result | "edited">;
  beginCreate: () => Create;
  /** Runs a save, whose outcome is kept in the browser even if the form closes first. */
  whileSaving: (work: () => Promise<void>) => Promise<void>;
  /** Moves the seller's changes onto a newer version. Given null, they become a new listing. */
  rebase: (latest: OwnListing | null) => void;
  /** Back to what the server holds, with nothing kept in the browser. */
  discard: () => void;
  /** Stops keeping the typing, which has been saved or abandoned. */
  close: () => void;
};

function mergedNotice({ taken, clashing }: Merge): Notice | null {
  return taken.length + clashing.length > 0 ? { kind: "merged", taken, clashing } : null;
}

/** The form's state, kept in the browser as it changes and picked up again on the next visit. */
export function useEditor(
  profile: Profile,
  opened: OwnListing | null,
  store: UnsavedStore,
): Editor {
  const valuesOf = (listing: OwnListing | null): FormValues => ({
    ...(listing ? toFormValues(listing) : BLANK_VALUES),
    company: profile.company ?? "",
    license_number: profile.license_number ?? "",
  });

  const [start] = useState(() => {
    const unsaved = store.found;
    const base = valuesOf(opened);
    const images = unsaved?.values.images ?? [];
    const lostPhotos = unfinishedFileNames(images);
    const typed = { ...(unsaved?.values ?? base), images: finishedImages(images) };
    const merge = unsaved && mergeEdits(opened ? unsaved.base : base, typed, base);
    const values = merge?.values ?? base;
    const restored = merge && changedFields(base, values).length + lostPhotos.length > 0;
    const notice: Notice | null = restored
      ? { ...(mergedNotice(merge) ?? { kind: "restored" }), lostPhotos }
      : null;
    const needsAgency = lacksAgencyDetails(profile);
    return { base, values, notice, needsAgency, attempt: unsaved?.attempt ?? null };
  });
  const { needsAgency } = start;
  const [listing, setListing] = useState(opened);
  const [notice, setNotice] = useState(start.notice);
  const held = useRef({ base: start.base, attempt: start.attempt, isClosed: false }).current;
  const status = useRef<Status>(undefined);

  const withStatus = (values: FormValues): FormValues => ({
    ...values,
    status: status.current ?? values.status,
  });

  const form = useForm<FormValues>({
    defaultValues: start.values,
    shouldFocusError: false,
    resolver(values) {
      const faults = findFaults(withStatus(values), { needsAgency });
      if (faults.length === 0) return { values, errors: {} };
      const errors: FieldErrors<FormValues> = {};
      for (const { control, message } of faults.toReversed())
        set(errors, control, { type: "validate", message });
      return { values: {}, errors };
    },
  });

  const hasChanges = (): boolean => changedFields(held.base, form.getValues()).length > 0;

  function keep(): void {
    const { base, attempt, isClosed } = held;
    store.write(isClosed || !hasChanges() ? null : { base, attempt, values: form.getValues() });
  }

  useEffect(() => form.subscribe({ formState: { values: true }, callback: keep }));

  function show(values: FormValues, next: Notice | null): void {
    form.reset(values);
    setNotice(next);
    keep();
  }

  return {
    form,
    listing,
    needsAgency,
    notice,
    hasChanges,
    saveAs(next) {
      status.current = next;
    },
    valuesToSave: () => withStatus(form.getValues()),
    faults: () => findFaults(withStatus(form.getValues()), { needsAgency }),
    unlessEdited(work) {
      const before = structuredClone(form.getValues());
      const isEdited = (): boolean =>
        changedFields(before, form.getValues()).some((name) => name !== "images");
      return new Promise((resolve, reject) => {
        const callback = (): unknown => isEdited() && resolve("edited");
        const unsubscribe = form.subscribe({ formState: { values: true }, callback });
        work.then(resolve, reject).finally(unsubscribe);
      });
    },
    beginCreate() {
      const { title, address_line1: address, suburb } = form.getValues();
      const home = { title, address, suburb };
      const last = held.attempt;
      const isRetry = last !== null && isSameHome(last, home);
      held.attempt = { ...home, key: isRetry ? last.key : crypto.randomUUID() };
      keep();
      const forget = (): void => {
        held.attempt = last;
      };
      return { key: held.attempt.key, isRetry, otherHome: isRetry ? null : last, forget };
    },
    whileSaving: (work) => store.holdDuring(() => work().finally(keep)),
    rebase(latest) {
      setListing(latest);
      if (!latest) return setNotice({ kind: "deleted" });
      const theirs = valuesOf(latest);
      const merge = mergeEdits(held.base, form.getValues(), theirs);
      held.base = theirs;
      show(merge.values, { kind: "merged", taken: merge.taken, clashing: merge.clashing });
    },
    discard() {
      held.attempt = null;
      show(held.base, null);
    },
    close() {
      held.isClosed = true;
      keep();
    },
  };
}
