import { useLayoutEffect, useRef } from "react";
import { NavigationType, useLocation, useNavigationType } from "react-router-dom";

const STORAGE_KEY = "verandah.results-scroll";

function withStorage<Answer>(use: (storage: Storage) => Answer): Answer | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function isFreshVisit(key: string): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return key === "default" && load?.type === "navigate";
}

/**
 * The router restores the scroll position at once, which falls short where the results must be
 * fetched again, as after a reload. This restores it when they are there.
 */
export function useLateScroll(isReady: boolean): void {
  const { key, search } = useLocation();
  const entry = key + search;
  const isReturning = useNavigationType() === NavigationType.Pop;
  const awaitedEntry = useRef(isReturning && !isReady && !isFreshVisit(key) ? entry : null);

  useLayoutEffect(() => {
    if (!isReady) return;
    if (awaitedEntry.current === entry) {
      const [savedEntry, top] = withStorage((s) => s.getItem(STORAGE_KEY))?.split(" ") ?? [];
      if (savedEntry === entry) scrollTo(0, Number(top));
    }
    awaitedEntry.current = null;

    const save = (): void => withStorage((s) => s.setItem(STORAGE_KEY, `${entry} ${scrollY}`));
    addEventListener("pagehide", save);
    return () => {
      removeEventListener("pagehide", save);
      save();
    };
  }, [isReady, entry]);
}
