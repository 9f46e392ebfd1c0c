import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { toast } from "#web/ui/toast.tsx";
import { authErrorMessage } from "./cognito-calls.ts";
import { TextButton } from "./fields.tsx";

type StepPanelProps = { title: string; intro: ReactNode; links: ReactNode; children: ReactNode };

/** A step that takes the place of the tabs. Its heading takes focus, so that it is announced. */
export function StepPanel({ title, intro, links, children }: StepPanelProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  usePageTitle(title);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <h1 ref={heading} tabIndex={-1} className="text-3xl outline-none">
        {title}
      </h1>
      <p className="mt-2 mb-6 text-muted [&_strong]:font-semibold [&_strong]:text-ink">{intro}</p>
      {children}
      <div className="mt-5 flex flex-wrap justify-between gap-x-6 gap-y-2">{links}</div>
    </>
  );
}

export function ResendButton({ send }: { send: () => Promise<void> }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: send,
    onSuccess: () => toast.success("New code sent", "Use the code in the latest email."),
    onError: (error) => toast.error("Error", authErrorMessage(error)),
  });
  return <TextButton onClick={() => isPending || mutate()}>Send a new code</TextButton>;
}
