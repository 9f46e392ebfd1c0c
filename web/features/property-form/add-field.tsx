import { Plus } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "#web/ui/button.tsx";
import { Field, Input } from "#web/ui/field.tsx";

type AddFieldProps = ComponentProps<"input"> & {
  label: string;
  buttonLabel: string;
  /** Answers with why the text cannot be added, if it cannot. */
  onAdd: (text: string) => string | undefined;
};

/** A line to type a list's next item in. Leaving it adds the item too, so that none is forgotten. */
export function AddField({ label, buttonLabel, onAdd, ...rest }: AddFieldProps): ReactNode {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const [isAwaitingClick, setAwaitingClick] = useState(false);

  function add(): void {
    setAwaitingClick(false);
    const refusal = text.trim() ? onAdd(text) : undefined;
    setError(refusal);
    if (!refusal) setText("");
  }

  function leave(): void {
    // A new item would move the button that is being pressed, and the click would miss it.
    if (document.querySelector("button:active")) setAwaitingClick(true);
    else if (document.hasFocus()) add();
  }

  const onRelease = useEffectEvent(add);
  useEffect(() => {
    if (!isAwaitingClick) return undefined;
    const listener = (): void => onRelease();
    addEventListener("mouseup", listener);
    return () => removeEventListener("mouseup", listener);
  }, [isAwaitingClick]);

  return (
    <Field label={label} error={error}>
      <div className="flex gap-2">
        <Input
          {...rest}
          autoComplete="off"
          enterKeyHint="enter"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onBlur={leave}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
        />
        <Button
          variant="secondary"
          className="shrink-0"
          aria-label={buttonLabel}
          // Keeps the focus, and a phone's keyboard, in the field for the next item.
          onMouseDown={(event) => event.preventDefault()}
          onClick={add}
        >
          <Plus aria-hidden />
          Add
        </Button>
      </div>
    </Field>
  );
}
