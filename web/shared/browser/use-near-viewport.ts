import { type RefCallback, useEffect, useState } from "react";

/** Becomes true, and stays true, once the element with the ref is about to scroll into view. */
export function useNearViewport(): [RefCallback<Element>, boolean] {
  const [element, setElement] = useState<Element | null>(null);
  const [isNear, setIsNear] = useState(false);

  useEffect(() => {
    if (!element || isNear) return;
    const observer = new IntersectionObserver(
      (entries) => setIsNear(entries.some((entry) => entry.isIntersecting)),
      { rootMargin: "300px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element, isNear]);

  return [setElement, isNear];
}
