import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { Listbox, type useCombobox } from "#web/ui/combobox.tsx";
import { Input } from "#web/ui/field.tsx";

type SuggestingInputProps<Option> = Omit<ComponentProps<"input">, "children"> & {
  /** Null makes it a plain text box, which keeps its focus when suggestions become possible. */
  combobox: ReturnType<typeof useCombobox<Option>> | null;
  listLabel: string;
  /** Set while Enter should only close the list, and keep the text as typed. */
  onEnter?: () => void;
  /** An option's name, and the lesser words after it. */
  describe: (option: Option) => [name: string, detail: string];
};

/** A form's text box with suggestions under it. It goes inside a `Field`. */
export function SuggestingInput<Option>({
  combobox,
  listLabel,
  onEnter,
  describe,
  ...input
}: SuggestingInputProps<Option>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const count = combobox?.list.options.length ?? 0;
  useEffect(() => {
    if (count > 0) list.current?.scrollIntoView({ block: "nearest" });
  }, [count]);

  function steer(event: KeyboardEvent): void {
    combobox?.input.onKeyDown(event);
    if (event.key !== "Enter" || !onEnter) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div className="relative">
      <Input
        autoComplete="off"
        autoCorrect="off"
        {...input}
        {...combobox?.input}
        onKeyDown={steer}
      />
      {combobox && (
        <Listbox {...combobox.list} ref={list} label={listLabel}>
          {(option) => {
            const [name, detail] = describe(option);
            return (
              <span className="text-sm">
                <span className="font-medium">{name}</span>{" "}
                <span className="text-muted">{detail}</span>
              </span>
            );
          }}
        </Listbox>
      )}
    </div>
  );
}
