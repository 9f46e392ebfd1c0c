import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { newMessageSchema } from "#domain/sale/messages.ts";
import { useDraft } from "#web/shared/browser/use-draft.ts";
import { Button } from "#web/ui/button.tsx";
import { ignoreSecondClick } from "#web/ui/double-click.ts";
import { Field, Textarea } from "#web/ui/field.tsx";
import type { SideCalls } from "./calls.ts";

type ComposerProps = { draftName: string; hint: string; send: SideCalls["send"] };

export function Composer({ draftName, hint, send }: ComposerProps): ReactNode {
  const { typed, type, settle } = useDraft(draftName);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  // The same until a message has gone, so that trying again cannot send it twice.
  const idempotencyKey = useRef(crypto.randomUUID());
  const { mutate, isPending } = useMutation({
    mutationFn: (message: string) => send(message, idempotencyKey.current),
    onSuccess(_, message) {
      idempotencyKey.current = crypto.randomUUID();
      settle(message);
    },
    onError: (error) => setProblem(`Not sent. ${error.message}`),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isPending) return;
    const message = typed ?? "";
    const { error } = newMessageSchema.safeParse({ message });
    setProblem(error?.issues[0]?.message);
    field.current?.focus({ preventScroll: true });
    if (!error) mutate(message);
  }

  return (
    <form noValidate onSubmit={submit}>
      <Field label="Your message" hint={hint} error={problem}>
        <Textarea
          ref={field}
          rows={3}
          readOnly={isPending}
          className="field-sizing-content min-h-24"
          value={typed ?? ""}
          onChange={({ target }) => {
            type(target.value);
            setProblem(undefined);
          }}
          onKeyDown={(key) => key.key === "Enter" && (key.ctrlKey || key.metaKey) && submit(key)}
        />
      </Field>
      <p role="alert" className="sr-only">
        {problem}
      </p>
      <Button
        type="submit"
        busy={isPending}
        className="mt-3 max-sm:w-full"
        onClickCapture={ignoreSecondClick}
      >
        {!isPending && <Send aria-hidden />}
        Send
      </Button>
    </form>
  );
}
