import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { letterCodeSchema } from "#domain/trust/letters.ts";
import { errorMessage, hasStatus } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { Button } from "#web/ui/button.tsx";
import { DialogActions } from "#web/ui/dialog.tsx";
import { enterCode } from "./queries.ts";

export function CodeForm({ id }: { id: string }): ReactNode {
  const form = useForm({ resolver: zodResolver(letterCodeSchema), defaultValues: { code: "" } });

  async function submit(body: { code: string }): Promise<void> {
    await enterCode(id, body).catch((error: unknown) => {
      if (!hasStatus(error, 400)) throw error;
      form.setError("code", { message: error.message }, { shouldFocus: true });
    });
  }

  return (
    <CheckedForm
      form={form}
      onSubmit={submit}
      explain={(error) => errorMessage(error, "Please try again.")}
    >
      <div>
        <TextField
          required
          name="code"
          label="Code from the letter"
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          className="uppercase tracking-widest"
        />
        <DialogActions>
          <Button type="submit" busy={form.formState.isSubmitting}>
            Check code
          </Button>
        </DialogActions>
      </div>
    </CheckedForm>
  );
}
