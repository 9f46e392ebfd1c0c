import { clsx } from "clsx";
import { ArrowLeft, ArrowRight, type LucideIcon, Star, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { ignoreSecondClick } from "#web/ui/double-click.ts";
import type { PhotoUploads, RunningUpload } from "./use-photo-uploads.ts";

type ToolProps = { icon: LucideIcon; label: string; isOff?: boolean; onClick: () => void };

/** Never `disabled`, which would drop the focus when a photo reaches the end of the list. */
function Tool({ icon: Icon, label, isOff = false, onClick }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      className="grid h-11 flex-1 place-items-center rounded-base -outline-offset-2 hover:bg-sunken aria-disabled:cursor-default aria-disabled:bg-surface aria-disabled:text-line"
      onClick={isOff ? undefined : onClick}
    >
      <Icon aria-hidden className="size-4" />
    </button>
  );
}

function Progress({ name, progress }: RunningUpload): ReactNode {
  const percent = Math.round(progress * 100);
  return (
    <div className="flex aspect-3/2 flex-col justify-center gap-1.5 bg-sunken px-3 text-xs">
      <p className="truncate font-medium">{name}</p>
      <div
        role="progressbar"
        aria-label={`Uploading ${name}`}
        aria-valuenow={percent}
        className="h-1.5 overflow-hidden rounded-full bg-surface"
      >
        <div className="h-full bg-bush-600 transition-[width]" style={{ width: `${percent}%` }} />
      </div>
      <p className="text-muted">
        {percent === 0 ? "Preparing..." : percent < 100 ? `${percent}%` : "Finishing..."}
      </p>
    </div>
  );
}

type PhotoGridProps = {
  images: string[];
  /** How many of them buyers see. */
  shown: number;
  running: PhotoUploads["running"];
  onReorder: (images: string[]) => void;
  onRemove: (image: string) => void;
};

export function PhotoGrid({
  images,
  shown,
  running,
  onReorder,
  onRemove,
}: PhotoGridProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [dragged, setDragged] = useState<string>();
  const [announcement, announce] = useState("");

  function move(image: string, to: number): void {
    onReorder(images.filter((other) => other !== image).toSpliced(to, 0, image));
    announce(`Moved to position ${to + 1} of ${images.length}`);
  }

  function remove(image: string, index: number): void {
    const neighbour = list.current?.children[index + 1] ?? list.current?.children[index - 1];
    (neighbour ?? list.current?.closest("section"))?.querySelector("button")?.focus();
    onRemove(image);
    announce(`Removed photo ${index + 1}`);
  }

  return (
    <div>
      <ol
        ref={list}
        aria-label="Photos"
        className="grid @2xl:grid-cols-4 @lg:grid-cols-3 grid-cols-2 gap-3"
      >
        {images.map((image, index) => {
          const name = `photo ${index + 1}`;
          const upload = running[image];
          return (
            <li
              key={image}
              draggable={!upload}
              className={clsx(
                "relative cursor-grab overflow-hidden rounded-base border bg-surface",
                image === dragged && "opacity-40",
              )}
              onDragStart={({ dataTransfer }) => {
                dataTransfer.setData("application/x-photo", image);
                setDragged(image);
              }}
              onDragEnter={() => dragged && dragged !== image && move(dragged, index)}
              onDragOver={(event) => dragged && event.preventDefault()}
              onDragEnd={() => setDragged(undefined)}
            >
              {upload ? (
                <Progress {...upload} />
              ) : (
                <>
                  <Photo
                    src={image}
                    alt={`Photo ${index + 1}`}
                    sizes="200px"
                    draggable={false}
                    className="aspect-3/2 w-full"
                  />
                  <Badge tone={index === 0 ? "dark" : "light"} className="absolute top-2 left-2">
                    {index === 0 ? "Cover" : index + 1}
                    {index >= shown && " · Not shown"}
                  </Badge>
                </>
              )}
              <div className="flex" onClickCapture={ignoreSecondClick}>
                <Tool
                  icon={ArrowLeft}
                  label={`Move ${name} earlier`}
                  isOff={index === 0}
                  onClick={() => move(image, index - 1)}
                />
                <Tool
                  icon={ArrowRight}
                  label={`Move ${name} later`}
                  isOff={index === images.length - 1}
                  onClick={() => move(image, index + 1)}
                />
                <Tool
                  icon={Star}
                  label={`Make ${name} the cover`}
                  isOff={index === 0}
                  onClick={() => move(image, 0)}
                />
                <Tool icon={Trash2} label={`Remove ${name}`} onClick={() => remove(image, index)} />
              </div>
            </li>
          );
        })}
      </ol>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </div>
  );
}
