import { clsx } from "clsx";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useNearViewport } from "#web/shared/browser/use-near-viewport.ts";
import type { MapProps } from "./types.ts";

type Props = MapProps & { /** Must give a height. */ className: string; children?: ReactNode };

/** A map that keeps its place on the page, and fetches Leaflet only once it is nearly in view. */
export function LazyMap({ className, children, ...props }: Props): ReactNode {
  const [frame, isNear] = useNearViewport();
  const [LeafletMap, setLeafletMap] = useState<ComponentType<MapProps>>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (!isNear || failed) return;
    import("./leaflet-map.tsx").then(
      (module) => setLeafletMap(() => module.LeafletMap),
      () => setFailed(true),
    );
  }, [isNear, failed]);

  return (
    <div ref={frame} className={clsx("relative isolate overflow-hidden bg-sunken", className)}>
      {LeafletMap ? (
        <LeafletMap {...props} />
      ) : (
        <p className="flex size-full items-center justify-center gap-2 text-muted text-sm">
          {failed ? "The map could not be loaded." : "Loading map..."}
          {failed && (
            <button type="button" className="link p-1" onClick={() => setFailed(false)}>
              Try again
            </button>
          )}
        </p>
      )}
      {children}
    </div>
  );
}
