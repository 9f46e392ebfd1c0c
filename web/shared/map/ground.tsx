import { type Map as Leaflet, tileLayer } from "leaflet";
import { type ReactNode, useEffect, useState } from "react";
import type { Point } from "#domain/places/distance.ts";
import { useSiteConfig } from "#web/shared/site/site-config.ts";
import { drawPlainGround, drawRings } from "./plain-ground.ts";

/** What lies under the pins: the site's tiles, or a plain ground where it has none or they fail. */
export function Ground({ map, ringsAround }: { map: Leaflet; ringsAround?: Point }): ReactNode {
  const { url, attribution } = useSiteConfig()?.mapTiles ?? {};
  const [tilesFailed, setTilesFailed] = useState(false);
  const isPlain = !url || tilesFailed;

  useEffect(() => {
    if (!url || tilesFailed) return;
    const tiles = tileLayer(url, { attribution }).addTo(map);
    let hasLoadedOne = false;
    tiles.on("tileload", () => {
      hasLoadedOne = true;
    });
    // "load" also follows a batch in which every tile failed.
    tiles.on("load", () => setTilesFailed(!hasLoadedOne));
    return () => void tiles.off("load").remove();
  }, [map, url, attribution, tilesFailed]);

  useEffect(() => (isPlain ? drawPlainGround(map) : undefined), [map, isPlain]);

  const { lat, lng } = ringsAround ?? {};
  useEffect(() => {
    if (!isPlain || lat === undefined || lng === undefined) return;
    return drawRings(map, { lat, lng });
  }, [map, isPlain, lat, lng]);

  return null;
}
