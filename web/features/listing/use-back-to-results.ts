import { useEffect, useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";

/**
 * Gives a way back to the page before this run of listings, however many similar homes were opened.
 * Use it in a component that stays mounted from one listing to the next.
 */
export function useBackToResults(): () => void {
  const navigate = useNavigate();
  const { key } = useLocation();
  /** The results' place in the history, as the router numbers it. */
  const resultsAt = useRef<number>(null);

  useEffect(() => {
    const state = history.state ?? {};
    resultsAt.current = state.resultsAt ?? resultsAt.current ?? (state.idx ?? 0) - 1;
    // Each entry keeps it, for after a reload or a return from another page.
    history.replaceState({ ...state, resultsAt: resultsAt.current }, "");
  }, [key]);

  return () => {
    const place = resultsAt.current ?? -1;
    // Before the first entry lies another site.
    const steps = place - history.state?.idx;
    void (place >= 0 && steps < 0 ? navigate(steps) : navigate("/"));
  };
}
