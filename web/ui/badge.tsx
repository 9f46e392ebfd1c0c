import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  neutral: "bg-sunken text-ink",
  light: "bg-surface text-ink ring-1 ring-ink/20",
  green: "bg-bush-100 text-bush-900",
  dark: "bg-bush-900 text-white",
  gold: "bg-gold text-ink",
  warning: "bg-gold-50 text-gold-800",
  accent: "bg-accent text-white",
};
export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = "neutral",
  className,
  ...rest
}: ComponentProps<"span"> & { tone?: BadgeTone }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2.5 py-1 font-semibold text-xs leading-4 [&_svg]:size-3.5",
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}
