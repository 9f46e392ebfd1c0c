import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { FieldPath } from "react-hook-form";
import { findDoubts } from "#domain/listings/doubts.ts";
import type { OwnListing } from "#domain/listings/listing.ts";
import type { Status } from "#domain/listings/options.ts";
import { agencyDetailsSchema } from "#domain/people/member.ts";
import { hiddenWarning } from "#domain/trust/hiding.ts";
import { ApiError, errorMessage, hasStatus } from "#web/shared/api/api-error.ts";
import { useQuestions } from "#web/shared/forms/use-questions.tsx";
import { saveProfile } from "#web/shared/member/member-queries.ts";
import { rememberListing } from "#web/shared/member/own-listings.ts";
import { toast } from "#web/ui/toast.tsx";
import { checkAddress } from "./address-check.ts";
import { focusFirst } from "./go-to.ts";
import { createListing, Overtaken, updateListing } from "./save-listing.ts";
import type { Editor } from "./use-editor.ts";
import type { PhotoUploads } from "./use-photo-uploads.ts";
import { controlOf, type FormFields, formFieldsSchema, toRequest } from "./validation.ts";
import { type FormValues, listOf } from "./values.ts";

const INVALID = "Validation Error";

export type Saver = {
  /** Set while a save runs. */
  saving: { status: Status | undefined } | null;
  save: (status?: Status) => Promise<void>;
};

export function useSave(
  editor: Editor,
  uploads: PhotoUploads,
  onSaved: (listing: OwnListing) => void,
): Saver & { questions: ReactNode } {
  const { form, listing } = editor;
  const [saving, setSaving] = useState<Saver["saving"]>(null);
  // A ref as well as state, because a second click can come before the next render.
  const isSaving = useRef(false);
  const isShown = useRef(true);
  const questions = useQuestions();
  const answered = useRef<string[]>([]);

  const onLeave = useEffectEvent(() => {
    // A save that is waiting for its photos goes on without the page.
    const lost = saving ? [] : uploads.stopAll();
    if (lost.length > 0)
      toast.error("Photos not added", `You left before ${listOf(lost)} uploaded.`);
  });
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      onLeave();
    };
  }, []);

  async function isValid(): Promise<boolean> {
    // From here on, each control is checked again as the seller types.
    await form.handleSubmit(() => undefined)();
    const message = focusFirst(editor.faults());
    if (message) toast.error(INVALID, message);
    else toast.withdraw(INVALID);
    return !message;
  }

  /** Asks about each doubtful value, unless the seller has already stood by it. */
  async function isMeant(): Promise<boolean> {
    const fields = formFieldsSchema.parse(toRequest(editor.valuesToSave()));
    const doubts = findDoubts(fields, listing, new Date().toISOString()).filter(
      ({ question }) => !answered.current.includes(question),
    );
    if (doubts.length === 0) return true;
    // The dialog gives the focus back to this control.
    focusFirst(
      doubts.map(({ path, question }) => ({ control: controlOf(path), message: question })),
    );
    const asked = doubts.map(({ question }) => question);
    const isSure = await questions.ask({ questions: asked, confirmLabel: "Publish as typed" });
    if (isSure) answered.current.push(...asked);
    return isSure;
  }

  async function create(fields: FormFields): Promise<{ saved: OwnListing; note?: string }> {
    const { otherHome, forget, ...attempt } = editor.beginCreate();
    const saved = await createListing(fields, attempt).catch((error: unknown) => {
      if (error instanceof ApiError && error.status >= 400 && error.status < 500) forget();
      throw error;
    });
    if (!otherHome) return { saved };
    return { saved, note: `${otherHome.address} may have been saved too. Check My Properties.` };
  }

  async function send(): Promise<void> {
    const values = editor.valuesToSave();
    const fields = formFieldsSchema.parse(toRequest(values));
    await checkAddress(values, listing);
    const agency = editor.needsAgency && agencyDetailsSchema.safeParse(values).data;
    if (agency) await saveProfile(agency);
    const { saved, note } = listing
      ? { saved: await updateListing(listing, fields) }
      : await create(fields);
    editor.close();
    rememberListing(saved);
    const warning = hiddenWarning(saved);
    if (warning) toast.warning("Saved, but hidden from buyers", [warning, note].join(" ").trim());
    else
      toast.success(
        `Property ${listing ? "updated" : "created"} successfully`,
        note ?? (saved.status === "draft" ? "It is a draft, which only you can see." : undefined),
      );
    if (isShown.current) onSaved(saved);
  }

  /** For a seller who has left the form, and may think that the listing is live. */
  function tellNotSaved(): void {
    toast.error(
      `“${form.getValues("title")}” was not saved`,
      "Your typing is kept. Open the form again to finish.",
    );
  }

  async function sendAfterUploads(): Promise<void> {
    // What is typed after the button was pressed may be half done, so it must not go live.
    const outcome = await editor.unlessEdited(uploads.finish());
    if (outcome === "uploaded") await send();
    else if (!isShown.current) tellNotSaved();
    else if (outcome === "edited")
      toast.error("Not saved yet", "You have made another change. Save again when it is ready.");
    else {
      const message = "A photo did not upload. Add it again, or save without it.";
      toast.error("Not saved yet", focusFirst([{ control: "images", message }]));
    }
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
      if (!(await isValid()) || !(await isMeant())) return;
      setSaving({ status });
      await editor.whileSaving(sendAfterUploads);
    } catch (error) {
      if (isShown.current) explain(error);
      else tellNotSaved();
    } finally {
      isSaving.current = false;
      setSaving(null);
    }
  }

  return { saving, save, questions: questions.dialog };
}
