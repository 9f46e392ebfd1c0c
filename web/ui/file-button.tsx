import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";

type FileButtonProps = ComponentProps<typeof Button> & {
  accept: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
};

/** A button that opens the system's file chooser. */
export function FileButton({ accept, multiple, onPick, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Without this, choosing the same file again would raise no event.
          target.value = "";
        }}
      />
    </>
  );
}
