import { MINUTE_MS } from "#domain/time/duration.ts";

/** Saves fetched content as a file. A plain link cannot send the member's token. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari reads the content some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE_MS);
}
