import { clsx } from "clsx";
import { ImagePlus } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import { PHOTO_ACCEPT } from "#web/shared/upload/upload-photo.ts";
import { FileButton } from "#web/ui/file-button.tsx";
import { Spinner } from "#web/ui/spinner.tsx";

type PhotoPickerProps = { isUploading: boolean; onPick: (files: File[]) => void };

export function PhotoPicker({ isUploading, onPick }: PhotoPickerProps): ReactNode {
  const [isOver, setOver] = useState(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    onPick([...event.dataTransfer.files]);
  }

  return (
    <fieldset
      aria-label="Add photos"
      className={clsx(
        "flex flex-col items-center gap-3 rounded-base border border-edge border-dashed px-4 py-6 text-center transition-colors",
        isOver ? "bg-bush-100" : "bg-ground",
      )}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {/* Not disabled while busy: more photos can join the queue. */}
      <FileButton name="images" multiple accept={PHOTO_ACCEPT} onPick={onPick}>
        {isUploading ? <Spinner /> : <ImagePlus aria-hidden />}
        Upload Images
      </FileButton>
      <p className="text-balance text-muted text-sm">
        <span className="pointer-coarse:hidden">Or drop them here. </span>
        JPEG, PNG, WebP or HEIC. We shrink large photos and remove their location data.
      </p>
    </fieldset>
  );
}
