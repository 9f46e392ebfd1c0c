import { clsx } from "clsx";
import { ImagePlus } from "lucide-react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { PHOTO_ACCEPT } from "#web/shared/upload/upload-photo.ts";
import { Button } from "#web/ui/button.tsx";
import { Spinner } from "#web/ui/spinner.tsx";

type PhotoPickerProps = { isUploading: boolean; onPick: (files: File[]) => void };

export function PhotoPicker({ isUploading, onPick }: PhotoPickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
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
      <Button name="images" onClick={() => input.current?.click()}>
        {isUploading ? <Spinner /> : <ImagePlus aria-hidden />}
        Upload Images
      </Button>
      <p className="text-balance text-muted text-sm">
        <span className="pointer-coarse:hidden">Or drop them here. </span>
        JPEG, PNG, WebP or HEIC. We shrink large photos and remove their location data.
      </p>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        accept={PHOTO_ACCEPT}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Without this, choosing the same file again would raise no event.
          target.value = "";
        }}
      />
    </fieldset>
  );
}
