import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

type CheckboxProps = Omit<ComponentProps<"input">, "type"> & {
  label: ReactNode;
  hint?: ReactNode;
  type?: "checkbox" | "radio";
};

export function Checkbox({ label, hint, className, ...rest }: CheckboxProps): ReactNode {
  const hintId = useId();
  return (
    <div className={className}>
      <label className="flex w-fit max-w-full cursor-pointer items-start gap-2.5 py-2 text-sm leading-5">
        <input
          type="checkbox"
          aria-describedby={hint ? hintId : undefined}
          className="size-5 shrink-0 cursor-pointer accent-bush-700"
          {...rest}
        />
        <span className={clsx("min-w-0", hint && "font-medium")}>{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="-mt-1 pl-7.5 text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  );
}
