import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useFormState } from "react-hook-form";
import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { TextField } from "#web/shared/forms/checked-form.tsx";
import { Button } from "#web/ui/button.tsx";
import { Input } from "#web/ui/field.tsx";

/** A pasted code often brings spaces with it. */
export function codeSchemaFrom(source: string): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/\s/g, ""))
    .regex(/^\d{6}$/, `Enter the 6-digit code from ${source}`);
}

export const codeSchema = codeSchemaFrom("the email");

export function EmailField(): ReactNode {
  return <TextField name="email" label="Email" type="email" autoComplete="email" required />;
}

export function CodeField({ label = "Confirmation code" }: { label?: string }): ReactNode {
  return (
    <TextField
      name="code"
      label={label}
      inputMode="numeric"
      autoComplete="one-time-code"
      className="text-lg tracking-[0.3em]"
      required
    />
  );
}

function PasswordInput(props: ComponentProps<"input">): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <div className="relative">
      <Input
        {...props}
        type={isShown ? "text" : "password"}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        className="pr-11"
      />
      <Button
        variant="ghost"
        size="icon"
        aria-label="Show what I type"
        aria-pressed={isShown}
        className="absolute top-0 right-0 text-muted hover:bg-transparent"
        onClick={() => setShown(!isShown)}
      >
        {isShown ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
      </Button>
    </div>
  );
}

export function PasswordField({
  name = "password",
  label = "Password",
  isNew = false,
}: {
  name?: string;
  label?: string;
  isNew?: boolean;
}): ReactNode {
  return (
    <TextField
      as={PasswordInput}
      name={name}
      label={label}
      autoComplete={isNew ? "new-password" : "current-password"}
      hint={isNew ? `Must be at least ${LIMITS.passwordMin} characters` : undefined}
      required
    />
  );
}

export function SubmitButton({
  label,
  busyLabel,
}: {
  label: string;
  busyLabel: string;
}): ReactNode {
  const { isSubmitting } = useFormState();
  return (
    <Button type="submit" size="lg" busy={isSubmitting} className="mt-2">
      {isSubmitting ? busyLabel : label}
    </Button>
  );
}

export function TextButton(props: ComponentProps<"button">): ReactNode {
  return <button type="button" className="link min-h-6 w-fit text-left text-sm" {...props} />;
}
