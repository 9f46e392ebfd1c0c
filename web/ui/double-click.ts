import type { MouseEvent } from "react";

/**
 * Use as `onClickCapture` where a first click puts a different button under the pointer, as when it
 * opens a dialog or removes an item from a list.
 */
export function ignoreSecondClick(click: MouseEvent): void {
  if (click.detail < 2) return;
  click.preventDefault();
  click.stopPropagation();
}
