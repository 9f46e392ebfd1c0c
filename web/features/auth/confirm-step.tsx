import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { z } from "zod";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { authErrorMessage, sendSignUpCode } from "./cognito-calls.ts";
import { CodeField, codeSchema, SubmitButton, TextButton } from "./fields.tsx";
import { ResendButton, StepPanel } from "./step-panel.tsx";

const confirmSchema = z.object({ code: codeSchema });

type ConfirmStepProps = { email: string; onCode: (code: string) => Promise<void> };

export function ConfirmStep({ email, onCode }: ConfirmStepProps): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ resolver: zodResolver(confirmSchema), defaultValues: { code: "" } });
  return (
    <StepPanel
      title="Check your email"
      intro={
        <>
          We sent a 6-digit code to <strong>{email}</strong>. Enter it to finish creating your
          account.
        </>
      }
      links={
        <>
          <ResendButton send={() => sendSignUpCode(email)} />
          <TextButton onClick={() => navigate(-1)}>Use a different email</TextButton>
        </>
      }
    >
      <CheckedForm form={form} onSubmit={({ code }) => onCode(code)} explain={authErrorMessage}>
        <CodeField />
        <SubmitButton label="Confirm" busyLabel="Confirming..." />
      </CheckedForm>
    </StepPanel>
  );
}
