import { type RefObject, useLayoutEffect, useRef } from "react";

let justRemoved: string | undefined;

/**
 * For a control that is drawn afresh when the hero and the search bar change places. If the old one
 * had the focus, the new one of the same `name` takes it.
 */
export function useKeptFocus<Control extends HTMLElement>(name: string): RefObject<Control | null> {
  const ref = useRef<Control>(null);
  useLayoutEffect(() => {
    const control = ref.current;
    if (justRemoved === name) control?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement !== control) return;
      justRemoved = name;
      queueMicrotask(() => {
        justRemoved = undefined;
      });
    };
  }, [name]);
  return ref;
}
