import { clsx } from "clsx";
import { Expand } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Carousel } from "./carousel.tsx";
import { Lightbox } from "./lightbox.tsx";

type GalleryProps = {
  images: string[];
  title: string;
  /** On a desktop, shows the next two photos beside the main one. */
  mosaic: boolean;
};

export function Gallery({ images, title, mosaic }: GalleryProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [isFullScreen, setFullScreen] = useState(false);
  if (images.length === 0)
    return (
      <Photo src={null} alt={title} sizes="100vw" className="h-48 w-full sm:h-72 sm:rounded-base" />
    );

  const carousel = { images, title, index, onIndexChange: setIndex };
  function open(at: number): void {
    setIndex(at);
    setFullScreen(true);
  }

  return (
    <div
      className={clsx(
        "relative",
        mosaic && "lg:grid lg:h-120 lg:grid-cols-[1fr_23rem] lg:grid-rows-2 lg:gap-2",
      )}
    >
      <Carousel
        {...carousel}
        onOpen={() => open(index)}
        className={clsx(
          "bg-sunken sm:rounded-base",
          mosaic ? "max-lg:aspect-3/2 lg:row-span-2" : "aspect-3/2",
        )}
      />
      {mosaic &&
        [1, 2].map((ahead) => {
          const place = (index + ahead) % images.length;
          return (
            <button
              key={ahead}
              type="button"
              aria-label={`Open photo ${place + 1}`}
              className="rounded-base transition hover:brightness-95 max-lg:hidden"
              onClick={() => open(place)}
            >
              <Photo src={images[place]} alt="" sizes="368px" className="size-full rounded-base" />
            </button>
          );
        })}
      <button
        type="button"
        className="absolute top-3 right-3 flex h-9 items-center gap-2 rounded-full bg-surface px-2.5 font-semibold text-sm shadow-raised hover:bg-ground sm:px-3.5"
        onClick={() => open(index)}
      >
        <Expand aria-hidden className="size-4" />
        <span className="max-sm:sr-only">Full screen</span>
      </button>
      {isFullScreen && <Lightbox {...carousel} onClose={() => setFullScreen(false)} />}
    </div>
  );
}
