import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { DOCUMENT_KINDS } from "#domain/sale/options.ts";
import { newDocumentSchema, type PackDocument } from "#domain/sale/pack.ts";
import { formatFileSize } from "#domain/text/quantities.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { Field, Select } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { onDesk } from "./queries.ts";
import { uploadDocument } from "./upload-document.ts";

const detailsSchema = newDocumentSchema.pick({ kind: true, name: true });

type Details = z.infer<typeof detailsSchema>;

/** A file that waits to be named. */
export type Picked = { key: string; file: File; replaces?: PackDocument };

type DocumentDialogProps = Omit<Picked, "key"> & {
  listingId: string;
  /** How many more wait behind this one. */
  behind: number;
  onDone: () => void;
};

export function DocumentDialog({
  listingId,
  behind,
  file,
  replaces,
  onDone,
}: DocumentDialogProps): ReactNode {
  const [sent, setSent] = useState(0);
  const [cancelling] = useState(() => new AbortController());
  const form = useForm<Details>({
    resolver: zodResolver(detailsSchema),
    defaultValues: {
      kind: replaces?.kind,
      name: replaces?.name ?? file.name.replace(/\.pdf$/i, "").slice(0, LIMITS.documentName),
    },
  });
  const { errors, isSubmitting } = form.formState;

  function cancel(): void {
    cancelling.abort();
    onDone();
  }

  async function upload(details: Details): Promise<void> {
    const transfer = { onProgress: setSent, signal: cancelling.signal };
    try {
      const document = { ...details, replaces: replaces?.id };
      await onDesk(listingId, uploadDocument(listingId, file, document, transfer));
    } catch (error) {
      if (cancelling.signal.aborted) return;
      throw error;
    }
    toast.success(`${details.name} is in the pack`);
    onDone();
  }

  return (
    <Dialog
      open
      role="alertdialog"
      onOpenChange={cancel}
      title={
        replaces
          ? "Upload a new version"
          : `Add a document${behind ? ` (${behind} more to come)` : ""}`
      }
      description={`${file.name}, ${formatFileSize(file.size)}. ${replaces ? "We will tell the buyers who have the old one." : "Any buyer who enquires can download it."}`}
    >
      <CheckedForm
        form={form}
        onSubmit={upload}
        explain={(error) => errorMessage(error, `Failed to upload ${file.name}. Please try again.`)}
      >
        <Field label="What is it?" error={errors.kind && "Choose what kind of document it is"}>
          <Select {...form.register("kind")}>
            <option value="">Choose...</option>
            {Object.entries(DOCUMENT_KINDS).map(([kind, label]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        <TextField required name="name" label="Name that buyers see" autoComplete="off" />
        {isSubmitting && (
          <progress aria-label="Uploading" value={sent} className="w-full accent-bush-700" />
        )}
        <DialogActions>
          <Button variant="secondary" onClick={cancel}>
            {behind ? "Skip this file" : "Cancel"}
          </Button>
          <Button type="submit" busy={isSubmitting}>
            Upload
          </Button>
        </DialogActions>
      </CheckedForm>
    </Dialog>
  );
}
