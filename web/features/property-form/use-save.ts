import { useEffect, useRef, useState } from "react";
import type { FieldPath } from "react-hook-form";
import type { OwnListing } from "#domain/listings/listing.ts";
import type { Status } from "#domain/listings/options.ts";
import { errorMessage, hasStatus } from "#web/shared/api/api-error.ts";
import { saveProfile } from "#web/shared/member/member-queries.ts";
import { rememberListing } from "#web/shared/member/own-listings.ts";
import { toast } from "#web/ui/toast.tsx";
import { checkAddress } from "./address-check.ts";
import { createListing, Overtaken, updateListing } from "./save-listing.ts";
import type { Editor } from "./use-editor.ts";
import type { PhotoUploads } from "./use-photo-uploads.ts";
import { agencySchema, controlOf, type Fault, formFieldsSchema, toRequest } from "./validation.ts";
import type { FormValues } from "./values.ts";

export type Saver = {
  /** Set while a save runs. */
  saving: { status: Status | undefined } | null;
  save: (status?: Status) => Promise<void>;
};

/** Goes to the fault that is highest on the page, and gives its message. */
function focusFirst(faults: Fault[]): string | undefined {
  for (const control of document.querySelectorAll<HTMLElement>("form [name]")) {
    const fault = faults.find((candidate) => candidate.control === control.getAttribute("name"));
    if (!fault) continue;
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: "center" });
    return fault.message;
  }
  return faults[0]?.message;
}

export function useSave(
  editor: Editor,
  uploads: PhotoUploads,
  onSaved: (listing: OwnListing) => void,
): Saver {
  const { form, listing } = editor;
  const [saving, setSaving] = useState<Saver["saving"]>(null);
  // A ref as well as state, because a second click can come before the next render.
  const isSaving = useRef(false);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  async function isValid(): Promise<boolean> {
    // From here on, each control is checked again as the seller types.
    await form.handleSubmit(() => undefined)();
    const message = focusFirst(editor.faults());
    if (message) toast.error("Validation Error", message);
    return !message;
  }

  async function send(): Promise<void> {
    const values = editor.valuesToSave();
    const fields = formFieldsSchema.parse(toRequest(values));
    await checkAddress(values, listing);
    const agency = editor.needsAgency && agencySchema.safeParse(values).data;
    if (agency) await saveProfile(agency);
    const saved = listing
      ? await updateListing(listing, fields)
      : await createListing(fields, editor.beginCreate());
    editor.close();
    rememberListing(saved);
    toast.success(
      `Property ${listing ? "updated" : "created"} successfully`,
      saved.status === "draft" ? "It is a draft, which only you can see." : undefined,
    );
    if (isShown.current) onSaved(saved);
  }

  function explain(error: unknown): void {
    if (error instanceof Overtaken) {
      editor.rebase(error.latest);
      toast.error(error.message);
      return;
    }
    const faults = (hasStatus(error, 400) ? error.errors : []).map(({ field, detail }) => ({
      control: controlOf(field),
      message: detail,
    }));
    for (const { control, message } of faults)
      form.setError(control as FieldPath<FormValues>, { message });
    focusFirst(faults);
    const advice = hasStatus(error, 401) ? error.message : "Your changes are still here.";
    toast.error(errorMessage(error, "Failed to save property"), advice);
  }

  async function save(status?: Status): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    editor.saveAs(status);
    try {
      if (!(await isValid())) return;
      setSaving({ status });
      if (!(await uploads.finish())) {
        const message = "A photo did not upload. Add it again, or save without it.";
        toast.error("Not saved yet", focusFirst([{ control: "images", message }]));
        return;
      }
      // While photos were uploading, the seller may have typed on, or left.
      if (isShown.current && (await isValid())) await send();
    } catch (error) {
      explain(error);
    } finally {
      isSaving.current = false;
      setSaving(null);
    }
  }

  return { saving, save };
}
