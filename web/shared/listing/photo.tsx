import { clsx } from "clsx";
import { House } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { photoSrcSet } from "#domain/photos/media.ts";

type PhotoProps = Omit<ComponentProps<"img">, "src" | "srcSet" | "alt" | "sizes"> & {
  src: string | null | undefined;
  alt: string;
  /** How wide it is drawn, so that the browser fetches the smallest copy that will do. */
  sizes: string;
  /** For a photo on the first screen. The rest load as they come near. */
  priority?: boolean;
  fit?: "cover" | "contain";
};

/** A photo, or a placeholder where there is none or it fails. `className` must give its size. */
export function Photo({
  src,
  alt,
  priority = false,
  fit = "cover",
  className,
  ...rest
}: PhotoProps): ReactNode {
  const [failedSrc, setFailedSrc] = useState<string>();
  if (!src || src === failedSrc) {
    return (
      <span
        role="img"
        aria-label="No photo available"
        aria-hidden={alt === ""}
        className={clsx("grid place-items-center bg-sunken text-edge", className)}
      >
        <House aria-hidden className="size-12 max-h-1/2 max-w-1/2" strokeWidth={1.25} />
      </span>
    );
  }
  return (
    <img
      alt={alt}
      loading={priority ? "eager" : "lazy"}
      fetchPriority={priority ? "high" : undefined}
      decoding="async"
      referrerPolicy="no-referrer"
      className={clsx(fit === "cover" ? "bg-sunken object-cover" : "object-contain", className)}
      onError={() => setFailedSrc(src)}
      {...rest}
      srcSet={photoSrcSet(src)}
      src={src}
    />
  );
}
