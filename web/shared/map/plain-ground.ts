import {
  circle,
  divIcon,
  type LatLngExpression,
  type LatLngTuple,
  type Map as Leaflet,
  layerGroup,
  type Marker,
  marker,
  polygon,
} from "leaflet";
import type { Point } from "#domain/places/distance.ts";
import coastline from "./coastline.json";
import { toLatLng } from "./geometry.ts";

/** Closer in, the coast is too coarse: it would put seaside homes in the water. */
const LAST_COAST_ZOOM = 11;
const FIRST_TOWN_ZOOM = 6;
const RING_METRES = [250, 500, 1000, 2000, 5000];

const TOWNS: Record<string, LatLngTuple> = {
  Whangārei: [-35.73, 174.32],
  Auckland: [-36.85, 174.76],
  Hamilton: [-37.79, 175.28],
  Tauranga: [-37.69, 176.17],
  Gisborne: [-38.66, 178.02],
  "New Plymouth": [-39.06, 174.08],
  Napier: [-39.49, 176.91],
  "Palmerston North": [-40.36, 175.61],
  Wellington: [-41.29, 174.78],
  Nelson: [-41.27, 173.28],
  Greymouth: [-42.45, 171.21],
  Christchurch: [-43.53, 172.64],
  Queenstown: [-45.03, 168.66],
  Dunedin: [-45.87, 170.5],
  Invercargill: [-46.41, 168.35],
};

function outline(island: string): LatLngTuple[] {
  let [lat, lng] = [0, 0];
  return Array.from(island.matchAll(/(\S+) (\S+)/g), ([, north, east]) => {
    lat += Number(north) / coastline.stepsPerDegree;
    lng += Number(east) / coastline.stepsPerDegree;
    return [lat, lng];
  });
}

/** A label drawn by CSS, so that it is part of the picture and not of the page's text. */
function caption(text: string, at: LatLngExpression): Marker {
  const html = document.createElement("span");
  html.className = "map-caption";
  html.dataset.text = text;
  html.ariaHidden = "true";
  const icon = divIcon({ html, className: "", iconSize: [0, 0] });
  return marker(at, { icon, interactive: false, keyboard: false, pane: "shadowPane" });
}

/** Draws the coast, or a grid when zoomed in. Returns a function that removes it. */
export function drawPlainGround(map: Leaflet): () => void {
  const coast = polygon(
    coastline.islands.map((island) => [outline(island)]),
    { className: "map-land", interactive: false, attribution: "Coastline: Natural Earth" },
  );
  const towns = layerGroup(Object.entries(TOWNS).map(([name, at]) => caption(name, at)));
  const ground = layerGroup().addTo(map);
  const { dataset } = map.getContainer();

  function suitZoom(): void {
    const zoom = map.getZoom();
    dataset.ground = zoom <= LAST_COAST_ZOOM ? "sea" : "paper";
    ground.clearLayers();
    if (zoom > LAST_COAST_ZOOM) return;
    ground.addLayer(coast);
    coast.bringToBack();
    if (zoom >= FIRST_TOWN_ZOOM) ground.addLayer(towns);
  }

  suitZoom();
  map.on("zoomend", suitZoom);
  return () => {
    map.off("zoomend", suitZoom);
    ground.remove();
    delete dataset.ground;
  };
}

/** Draws distance rings. Returns a function that removes them. */
export function drawRings(map: Leaflet, around: Point): () => void {
  const centre = toLatLng(around);
  const rings = layerGroup(
    RING_METRES.flatMap((radius) => [
      circle(centre, { radius, className: "map-ring", interactive: false }),
      caption(radius < 1000 ? `${radius} m` : `${radius / 1000} km`, [
        centre.toBounds(2 * radius).getSouth(),
        centre.lng,
      ]),
    ]),
  );

  function suitZoom(): void {
    if (map.getZoom() > LAST_COAST_ZOOM + 1) rings.addTo(map);
    else rings.remove();
  }

  suitZoom();
  map.on("zoomend", suitZoom);
  return () => {
    map.off("zoomend", suitZoom);
    rings.remove();
  };
}
