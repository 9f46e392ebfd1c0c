import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useNavigation } from "react-router-dom";
import type { Bbox } from "#domain/search/filter-types.ts";
import { parseBbox } from "#domain/search/filters.ts";
import { useDebounced } from "#web/shared/browser/use-debounced.ts";
import type { MapView } from "#web/shared/map/types.ts";
import { useSearchUrl } from "./use-search-url.ts";

const MOVING_PAUSE_MS = 200;
const STEPS_PER_DEGREE = 100_000;

export type Viewport = { bbox: Bbox; zoom: number };

/** Rounds inwards to about a metre, so that fitting the box again gives the same zoom. */
function rounded([west, south, east, north]: Bbox): Bbox {
  const up = (edge: number): number => Math.ceil(edge * STEPS_PER_DEGREE) / STEPS_PER_DEGREE;
  return [up(west), up(south), -up(-east), -up(-north)];
}

/** Leaves room for the pins at the edges. */
export function padded([west, south, east, north]: Bbox, share: number): Bbox {
  const across = ((east - west + 360) % 360) * share + 1 / STEPS_PER_DEGREE;
  const down = (north - south) * share + 1 / STEPS_PER_DEGREE;
  return [west - across, south - down, east + across, north + down];
}

type MapCamera = {
  view: MapView | undefined;
  /** What the map shows, once it has come to rest. */
  viewport: Viewport | undefined;
  onViewChange: (viewport: Viewport) => void;
  /** Call on any input to the map: the next move is then the visitor's, and becomes the search. */
  onHandled: () => void;
  zoomTo: (bbox: Bbox) => void;
};

/** Keeps the map and the address's `bbox` in step. With no `bbox`, the map frames `bounds`. */
export function useMapCamera(bounds: Bbox | null | undefined): MapCamera {
  const { search, refine } = useSearchUrl();
  const navigation = useNavigation();
  const target = search.bbox ?? (bounds ? padded(bounds, 0.12) : undefined);
  const [view, setView] = useState<MapView | undefined>(target && { bbox: target });
  const [moving, setMoving] = useState<Viewport>();
  const isHandled = useRef(false);
  /** The box that the map is known to show, so that its own moves are not played back to it. */
  const shown = useRef(String(target));

  const zoomTo = (bbox: Bbox): void => setView({ bbox, visit: performance.now() });
  const follow = useEffectEvent((box: string) => {
    if (!target || shown.current === box) return;
    shown.current = box;
    isHandled.current = false;
    zoomTo(target);
  });
  const targetBox = String(target);
  useEffect(() => follow(targetBox), [targetBox]);

  const viewport = useDebounced(moving, MOVING_PAUSE_MS);
  const searchArea = useEffectEvent((bbox: Bbox) => {
    // A move that settles while a listing's page is loading would cancel that navigation.
    if (!isHandled.current || navigation.state !== "idle") return;
    shown.current = String(parseBbox(String(bbox)));
    refine({ bbox }, { replace: true });
  });
  useEffect(() => viewport && searchArea(viewport.bbox), [viewport]);

  return {
    view,
    viewport,
    onViewChange: ({ bbox, zoom }) => setMoving({ bbox: rounded(bbox), zoom }),
    onHandled() {
      isHandled.current = true;
    },
    zoomTo,
  };
}
