import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from "react";

// The home page has a combobox, and downshift would put that page over its script budget.

type ComboboxOptions<Option> = {
  /** Empty while the list is closed. */
  options: Option[];
  /** Identifies the highlighted option, so that the highlight stays on it when the list changes. */
  keyOf: (option: Option) => string;
  setOpen: (isOpen: boolean) => void;
  onType: (text: string) => void;
  onPick: (option: Option) => void;
};

/** Suggestions under a text box: `input` goes on the box, and `list` on a `Listbox`. */
export function useCombobox<Option>({
  options,
  keyOf,
  setOpen,
  onType,
  onPick,
}: ComboboxOptions<Option>) {
  const id = useId();
  const [activeKey, setActiveKey] = useState<string>();
  const activeIndex = options.findIndex((option) => keyOf(option) === activeKey);

  function show(isOpen: boolean, active?: Option): void {
    setOpen(isOpen);
    setActiveKey(active && keyOf(active));
  }

  function pick(option: Option): void {
    show(false);
    onPick(option);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const active = options[activeIndex];
    if (event.key === "Escape") show(false);
    else if (event.key === "Enter" && active) pick(active);
    // Moving past either end of the list goes back to the text box.
    else if (event.key === "ArrowDown") show(true, options[activeIndex + 1]);
    else if (event.key === "ArrowUp")
      show(true, active ? options[activeIndex - 1] : options.at(-1));
    else return;
    event.preventDefault();
  }

  const input = {
    role: "combobox",
    autoComplete: "off",
    // iOS would turn a place name that it does not know into an English word.
    autoCorrect: "off",
    "aria-autocomplete": "list",
    "aria-expanded": options.length > 0,
    "aria-controls": id,
    "aria-activedescendant": activeIndex < 0 ? undefined : `${id}-${activeIndex}`,
    onChange({ target }) {
      onType(target.value);
      show(true);
    },
    onBlur: () => show(false),
    onKeyDown,
  } satisfies ComponentProps<"input">;
  return { input, list: { id, options, keyOf, activeIndex, pick } };
}

type ListboxProps<Option> = ReturnType<typeof useCombobox<Option>>["list"] &
  Pick<ComponentProps<"div">, "ref"> & {
    label: string;
    children: (option: Option) => ReactNode;
  };

export function Listbox<Option>({
  id,
  options,
  keyOf,
  activeIndex,
  pick,
  ref,
  label,
  children,
}: ListboxProps<Option>): ReactNode {
  return (
    <div
      ref={ref}
      id={id}
      role="listbox"
      aria-label={label}
      hidden={options.length === 0}
      className="absolute inset-x-0 top-full z-35 mt-2 rounded-base border bg-surface p-1.5 shadow-raised"
      // Keeps focus in the text box. Losing it would close the list before the click lands.
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the combobox handles the keys
        <div
          key={keyOf(option)}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === activeIndex}
          className="flex min-h-10 cursor-pointer items-center gap-3 rounded-lg px-3 py-2 outline-bush-600 -outline-offset-2 hover:bg-ground aria-selected:bg-bush-50 aria-selected:outline-2"
          onClick={() => pick(option)}
        >
          {children(option)}
        </div>
      ))}
    </div>
  );
}
