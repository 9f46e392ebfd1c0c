import type { MouseEvent } from "react";

/**
 * For `onClickCapture`, where a click changes what lies under the pointer. The second half of a
 * double click would otherwise remove the next chip, or open the home behind a closed sheet.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
