import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Skeleton } from "#web/ui/skeleton.tsx";

type LayoutProps = {
  /** Whether the gallery takes both columns. Otherwise the seller's card rises beside it. */
  wideGallery: boolean;
  gallery: ReactNode;
  about: ReactNode;
  seller: ReactNode;
  children?: ReactNode;
};

/** One column on a phone, in this order. On a desktop the seller stays in view at the side. */
export function ListingLayout({
  wideGallery,
  gallery,
  about,
  seller,
  children,
}: LayoutProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-y-6 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_auto_1fr] lg:gap-x-12 lg:gap-y-8">
      <div className={clsx("max-sm:-mx-4", wideGallery && "lg:col-span-2")}>{gallery}</div>
      <div className="space-y-8 lg:col-start-1">{about}</div>
      <div
        className={clsx(
          "lg:col-start-2 lg:row-end-4",
          wideGallery ? "lg:row-start-2" : "lg:row-start-1",
        )}
      >
        {seller}
      </div>
      <div className="space-y-8 lg:col-start-1">{children}</div>
    </div>
  );
}

export function ListingSkeleton(): ReactNode {
  return (
    <div className="page pt-16 pb-14">
      <p role="status" className="sr-only">
        Loading property...
      </p>
      <ListingLayout
        wideGallery
        gallery={<Skeleton className="aspect-3/2 w-full max-sm:rounded-none lg:h-120" />}
        about={
          <div className="space-y-4">
            <Skeleton className="h-6 w-40" />
            <Skeleton className="h-9 w-4/5" />
            <Skeleton className="h-5 w-3/5" />
            <Skeleton className="h-9 w-48" />
          </div>
        }
        seller={<Skeleton className="h-64" />}
      />
    </div>
  );
}
