import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { CodeField, codeSchemaFrom, SubmitButton } from "./fields.tsx";
import { appCodeErrorMessage } from "./second-factor-calls.ts";

const appCodeSchema = z.object({ code: codeSchemaFrom("your authenticator app") });

type AppCodeFormProps = { submitLabel: string; onCode: (code: string) => Promise<void> };

export function AppCodeForm({ submitLabel, onCode }: AppCodeFormProps): ReactNode {
  const form = useForm({ resolver: zodResolver(appCodeSchema), defaultValues: { code: "" } });

  async function submit({ code }: z.output<typeof appCodeSchema>): Promise<void> {
    try {
      await onCode(code);
    } finally {
      // Any code that follows is a different one, so typing should replace this.
      form.setFocus("code", { shouldSelect: true });
    }
  }

  return (
    <CheckedForm form={form} onSubmit={submit} explain={appCodeErrorMessage}>
      <CodeField label="Code from your app" />
      <SubmitButton label={submitLabel} busyLabel="Checking..." />
    </CheckedForm>
  );
}
