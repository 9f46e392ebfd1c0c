import { TIER_RULES, TIERS } from "#domain/billing/tiers.ts";
import type { MapCluster, MapPin, SearchMap } from "#domain/routes/search.ts";
import type { Bbox } from "#domain/search/filter-types.ts";
import { wrapLongitude } from "#domain/search/filters.ts";
import { northing } from "./mercator.ts";
import { nextRow } from "./row-set.ts";
import type { Segment } from "./segment.ts";
import { countSelected, type Selection } from "./select.ts";

const TILE_PIXELS = 256;
/** Markers nearer than this would cover each other. */
const SPACING_PIXELS = 60;
/** Homes spread wider than a large screen are clustered more coarsely, which bounds the answer. */
const WIDEST_VIEW_PIXELS = 2000;

/** Longitudes run from 0 to 360 here, so that the Chathams lie beside the mainland. */
type Extent = { west: number; south: number; east: number; north: number };
type Group = Extent & { count: number; lats: number; lngs: number; segment: Segment; row: number };

function forEachHome(
  selections: Selection[],
  visit: (lat: number, lng: number, segment: Segment, row: number) => void,
): void {
  for (const { segment, set } of selections) {
    for (let row = nextRow(set, 0); row >= 0; row = nextRow(set, row + 1)) {
      const lat = segment.lat[row] ?? Number.NaN;
      const lng = segment.lng[row] ?? Number.NaN;
      if (!Number.isNaN(lat + lng)) visit(lat, lng < 0 ? lng + 360 : lng, segment, row);
    }
  }
}

function stretch(extent: Extent, lat: number, lng: number): void {
  if (lng < extent.west) extent.west = lng;
  if (lng > extent.east) extent.east = lng;
  if (lat < extent.south) extent.south = lat;
  if (lat > extent.north) extent.north = lat;
}

/** The grid is fixed to the globe, so markers stay put as the map pans. */
function groupByCell(selections: Selection[], extent: Extent, spacing: number): Group[] {
  const firstColumn = Math.floor(extent.west / spacing);
  const firstLine = Math.floor(northing(extent.south) / spacing);
  const cells = new Map<number, Group>();
  forEachHome(selections, (lat, lng, segment, row) => {
    const column = Math.floor(lng / spacing) - firstColumn;
    const line = Math.floor((segment.northing[row] ?? 0) / spacing) - firstLine;
    const cell = line * WIDEST_VIEW_PIXELS + column;
    let group = cells.get(cell);
    if (!group) {
      group = {
        west: lng,
        south: lat,
        east: lng,
        north: lat,
        count: 0,
        lats: 0,
        lngs: 0,
        segment,
        row,
      };
      cells.set(cell, group);
    }
    stretch(group, lat, lng);
    group.count++;
    group.lats += lat;
    group.lngs += lng;
  });
  return [...cells.values()];
}

/** Two cells' homes can crowd the edge between them. The larger group takes in the smaller. */
function mergeNeighbours(groups: Group[], spacing: number): Group[] {
  const kept: { x: number; y: number; group: Group }[] = [];
  for (const group of groups.sort((a, b) => b.count - a.count)) {
    const x = group.lngs / group.count;
    const y = northing(group.lats / group.count);
    const near = kept.find(
      (other) => (other.x - x) ** 2 + (other.y - y) ** 2 < spacing ** 2,
    )?.group;
    if (!near) {
      kept.push({ x, y, group });
      continue;
    }
    stretch(near, group.south, group.west);
    stretch(near, group.north, group.east);
    near.count += group.count;
    near.lats += group.lats;
    near.lngs += group.lngs;
  }
  return kept.map(({ group }) => group);
}

/** Rounded outwards, so that a search of the box finds every home that made it. */
function toBbox({ west, south, east, north }: Extent): Bbox {
  const down = (degrees: number): number => Math.floor(degrees * 1e6 - 0.5) / 1e6;
  const up = (degrees: number): number => Math.ceil(degrees * 1e6 + 0.5) / 1e6;
  return [down(wrapLongitude(west)), down(south), up(wrapLongitude(east)), up(north)];
}

function toPin({ segment, row }: Group): MapPin {
  return {
    id: segment.ids[row] ?? "",
    lat: segment.lat[row] ?? 0,
    lng: segment.lng[row] ?? 0,
    price: segment.priceIsShown[row] ? (segment.priceMin[row] ?? null) : null,
    tier: TIERS.find((tier) => TIER_RULES[tier].rank === segment.rank[row]) ?? "free",
  };
}

function toCluster(group: Group): MapCluster {
  const { count, lats, lngs } = group;
  return { lat: lats / count, lng: wrapLongitude(lngs / count), count, bbox: toBbox(group) };
}

/** A pin for each home that stands clear of the rest at this zoom, and clusters for the others. */
export function clusterHomes(selections: Selection[], zoom: number): SearchMap {
  const total = countSelected(selections);
  const extent = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  forEachHome(selections, (lat, lng) => stretch(extent, lat, lng));
  if (extent.west === Infinity) return { pins: [], clusters: [], total, bounds: null };

  const span = Math.max(extent.east - extent.west, northing(extent.north) - northing(extent.south));
  const degreesPerPixel = Math.max(360 / (TILE_PIXELS * 2 ** zoom), span / WIDEST_VIEW_PIXELS);
  const spacing = SPACING_PIXELS * degreesPerPixel;
  const groups = mergeNeighbours(groupByCell(selections, extent, spacing), spacing);
  return {
    pins: groups.filter(({ count }) => count === 1).map(toPin),
    clusters: groups.filter(({ count }) => count > 1).map(toCluster),
    total,
    bounds: toBbox(extent),
  };
}
