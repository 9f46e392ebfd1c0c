import type { Fault } from "./validation.ts";

export function goToSection(title: string): void {
  const section = document.querySelector(`[data-section="${title}"]`);
  section?.querySelector("h2")?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** Goes to the fault that is highest on the page, and gives its message. */
export function focusFirst(faults: Fault[]): string | undefined {
  for (const control of document.querySelectorAll<HTMLElement>("form [name]")) {
    const fault = faults.find((candidate) => candidate.control === control.getAttribute("name"));
    if (!fault) continue;
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: "center" });
    return fault.message;
  }
  return faults[0]?.message;
}
