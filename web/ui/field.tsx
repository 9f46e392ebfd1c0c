import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";

type Wiring = { id?: string; "aria-describedby"?: string; "aria-invalid"?: boolean };
const FieldContext = createContext<Wiring>({});

type FieldProps = {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  className?: string;
  children: ReactNode;
};

/** Labels and describes the one `Input`, `Textarea` or `Select` inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const wiring: Wiring = {
    id,
    "aria-describedby": clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined,
    "aria-invalid": error ? true : undefined,
  };
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      <FieldContext value={wiring}>{children}</FieldContext>
      {error && (
        <p id={`${id}-error`} className="font-medium text-accent text-sm">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  );
}

// The text is 16 px, because iOS zooms the page when a field with smaller text gets focus.
// With its own appearance, a date or time field on iOS is wider than its column.
const CONTROL =
  "min-h-11 w-full min-w-0 appearance-none rounded-base border border-edge bg-surface px-3 text-base text-ink placeholder:text-muted focus-visible:outline-offset-0 disabled:bg-sunken disabled:text-muted aria-invalid:border-accent aria-invalid:outline-accent";

export function Input({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <input {...use(FieldContext)} className={clsx(CONTROL, className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea
      rows={5}
      {...use(FieldContext)}
      className={clsx(CONTROL, "py-2.5", className)}
      {...rest}
    />
  );
}

/** The browser's own list, which every phone and screen reader handles well. */
export function Select({ className, ...rest }: ComponentProps<"select">): ReactNode {
  return (
    <div className={clsx("relative", className)}>
      <select {...use(FieldContext)} className={clsx(CONTROL, "truncate pr-9")} {...rest} />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-1/2 right-3 size-4 -translate-y-1/2 text-muted"
      />
    </div>
  );
}
