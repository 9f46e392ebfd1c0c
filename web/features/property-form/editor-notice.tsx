import { History, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "#web/ui/button.tsx";
import type { Notice } from "./use-editor.ts";
import { labelsOf, listOf } from "./values.ts";

function wording(notice: Notice): { title: string; lines: string[] } {
  if (notice.kind === "merged") {
    const { taken, clashing } = notice;
    return {
      title: "This listing was changed somewhere else",
      lines: [
        ...(taken.length > 0 ? [`Brought into this form: ${labelsOf(taken)}.`] : []),
        ...(clashing.length > 0 ? [`Changed in both places: ${labelsOf(clashing)}.`] : []),
        "What you typed is still here. Check it, then save it with Update Property.",
      ],
    };
  }
  return notice.kind === "restored"
    ? { title: "We kept what you typed last time", lines: ["It has not been saved yet."] }
    : {
        title: "This listing has been deleted",
        lines: ["What you typed is still here. Create Property saves it as a new listing."],
      };
}

type EditorNoticeProps = { notice: Notice; isBusy: boolean; onDiscard: () => void };

export function EditorNotice({ notice, isBusy, onDiscard }: EditorNoticeProps): ReactNode {
  const panel = useRef<HTMLElement>(null);
  const isCalm = notice.kind === "restored" && !notice.lostPhotos?.length;
  // The seller is far down the page, at the button, when a save meets a conflict.
  useEffect(() => {
    if (notice.kind !== "restored") panel.current?.focus();
  }, [notice]);
  const { title, lines } = wording(notice);
  const lost = notice.lostPhotos ?? [];
  const Icon = isCalm ? History : TriangleAlert;
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label={title}
      className={`flex flex-wrap items-start gap-3 rounded-base border p-4 text-sm ${isCalm ? "border-bush-200 bg-bush-50" : "border-gold bg-gold-50"}`}
    >
      <Icon aria-hidden className="mt-0.5 size-5 shrink-0" />
      <div className="min-w-0 flex-1 basis-56">
        <p className="font-semibold">{title}</p>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {lost.length > 0 && (
          <p className="font-medium">
            {listOf(lost)} did not finish uploading. Add {lost.length === 1 ? "it" : "them"} again
            under Images.
          </p>
        )}
      </div>
      {notice.kind !== "deleted" && (
        <Button
          variant="secondary"
          size="sm"
          className="ml-8"
          disabled={isBusy}
          onClick={onDiscard}
        >
          Discard my changes
        </Button>
      )}
    </section>
  );
}
