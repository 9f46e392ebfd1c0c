import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link, type LinkProps } from "react-router-dom";
import { Spinner } from "./spinner.tsx";

const VARIANTS = {
  primary: "bg-bush-700 text-white hover:bg-bush-900",
  accent: "bg-accent text-white hover:bg-accent-700",
  secondary: "border border-edge/60 bg-surface text-ink hover:border-ink hover:bg-ground",
  ghost: "text-ink hover:bg-sunken",
  danger: "border border-accent/40 bg-surface text-accent hover:bg-accent-50",
};

const SIZES = {
  sm: "min-h-9 px-3 text-sm",
  md: "min-h-11 px-4 text-sm",
  lg: "min-h-13 px-6 text-base",
  icon: "size-11 shrink-0",
};

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

/** For an element that is neither `Button` nor `LinkButton`, such as a link to another site. */
export function buttonClass({ variant = "primary", size = "md", className }: Look = {}): string {
  return clsx(
    "inline-flex items-center justify-center gap-2 rounded-base text-center font-semibold transition-colors",
    "disabled:cursor-not-allowed disabled:opacity-60 [&_svg]:size-[1.125rem] [&_svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = ComponentProps<"button"> &
  Look & {
    /** Disables the button and shows a spinner before its label. */
    busy?: boolean;
  };

export function Button({
  variant,
  size,
  className,
  busy = false,
  disabled,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      disabled={disabled || busy}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function LinkButton({ variant, size, className, ...rest }: LinkProps & Look): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...rest} />;
}
