import { type ReactNode, useEffect, useState } from "react";

const SLOGAN = "Listings from $1, because nothing is FREE anymore!";
const TYPE_MS = 50;
const HOLD_MS = 2000;
const CLEAR_MS = 20;

/** Types the slogan over the empty search box, whose own placeholder shows between rounds. */
export function Typewriter(): ReactNode {
  const [{ length, isClearing }, setStep] = useState({ length: 0, isClearing: false });

  useEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const isAtEnd = length === 0 || length === SLOGAN.length;
    const clears = isAtEnd ? length > 0 : isClearing;
    const timer = setTimeout(
      () => setStep({ length: length + (clears ? -1 : 1), isClearing: clears }),
      isAtEnd ? HOLD_MS : clears ? CLEAR_MS : TYPE_MS,
    );
    return () => clearTimeout(timer);
  }, [length, isClearing]);

  if (length === 0) return null;
  return (
    <span
      aria-hidden
      className="pointer-events-none absolute inset-y-1.5 right-1 left-3 pl-0.5 sm:left-11.5 flex items-center overflow-hidden bg-surface text-muted leading-5 max-sm:text-sm"
    >
      {SLOGAN.slice(0, length)}
    </span>
  );
}
