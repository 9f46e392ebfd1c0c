import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { DAY_MS, SECOND_MS } from "#domain/time/duration.ts";

const COOKIE = "sidebar_state";
const COOKIE_SECONDS = (7 * DAY_MS) / SECOND_MS;
const narrowScreen = matchMedia("(width < 768px)");

function onWidthChange(listener: () => void): () => void {
  narrowScreen.addEventListener("change", listener);
  return () => narrowScreen.removeEventListener("change", listener);
}

export type SidebarState = {
  /** On a narrow screen the sidebar is a drawer, which starts closed and is not remembered. */
  isDrawer: boolean;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
};

export function useSidebar(): SidebarState {
  const isDrawer = useSyncExternalStore(onWidthChange, () => narrowScreen.matches);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const [isExpanded, setExpanded] = useState(
    () => !document.cookie.split("; ").includes(`${COOKIE}=false`),
  );
  const isOpen = isDrawer ? isDrawerOpen : isExpanded;

  function expand(next: boolean): void {
    setExpanded(next);
    // biome-ignore lint/suspicious/noDocumentCookie: older Safari has no Cookie Store API
    document.cookie = `${COOKIE}=${next}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  }
  const setOpen = isDrawer ? setDrawerOpen : expand;

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "b" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    setOpen(!isOpen);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  return { isDrawer, isOpen, setOpen };
}
