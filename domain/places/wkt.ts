type Corner = [x: number, y: number];
/** Closed: its last corner is its first. */
type Ring = Corner[];
/** Its outline, and then its holes. */
type Polygon = [Ring, ...Ring[]];

const OPENING = /^(?:SRID=\d+;)?(POINT|POLYGON|MULTIPOLYGON)\s*(?:ZM?|M)?\s*(?=\()/i;

function readRing(text: string): Ring {
  return text.split(",").map((corner) => {
    const [x, y] = corner.trim().split(/\s+/);
    return [Number(x), Number(y)];
  });
}

function isClosed(ring: Ring): boolean {
  const isWhole = ring.length > 3 && ring.every(([x, y]) => Number.isFinite(x + y));
  return isWhole && String(ring[0]) === String(ring.at(-1));
}

function* edgesOf(ring: Ring): Generator<[Corner, Corner]> {
  let previous: Corner | undefined;
  for (const corner of ring) {
    if (previous) yield [previous, corner];
    previous = corner;
  }
}

function measure(ring: Ring): { area: number; centre: Corner } {
  // Measured from one corner, because products of whole coordinates would lose a small shape's digits.
  const [[x0, y0] = [0, 0]] = ring;
  let [twiceArea, x, y] = [0, 0, 0];
  for (const [[x1, y1], [x2, y2]] of edgesOf(ring)) {
    const cross = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0);
    twiceArea += cross;
    x += (x1 + x2 - 2 * x0) * cross;
    y += (y1 + y2 - 2 * y0) * cross;
  }
  const centre: Corner = [x0 + x / (3 * twiceArea), y0 + y / (3 * twiceArea)];
  return { area: Math.abs(twiceArea / 2), centre };
}

/** The stretches of an east-west line that lie inside the polygon. */
function spansAt(y: number, polygon: Polygon): [west: number, east: number][] {
  const crossings: number[] = [];
  for (const ring of polygon) {
    for (const [[x1, y1], [x2, y2]] of edgesOf(ring)) {
      if (y1 > y !== y2 > y) crossings.push(x1 + ((y - y1) / (y2 - y1)) * (x2 - x1));
    }
  }
  crossings.sort((a, b) => a - b);
  return crossings.flatMap((west, at) => (at % 2 ? [] : [[west, crossings[at + 1] ?? west]]));
}

/** The centre of a suburb that wraps around a harbour is in the water, so it is moved ashore. */
function pointInside(polygon: Polygon, [x, y]: Corner): Corner | null {
  const spans = spansAt(y, polygon);
  if (spans.some(([west, east]) => west < x && x < east)) return [x, y];
  const [widest] = spans.sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  return widest ? [(widest[0] + widest[1]) / 2, y] : null;
}

/**
 * A point inside a shape that is given as well-known text, in the shape's own coordinates. Of several
 * polygons it takes the largest. Null where the text is not a whole point or polygon.
 */
export function pointInShape(wkt: string): Corner | null {
  const [opening, kind = ""] = OPENING.exec(wkt) ?? [];
  if (!opening || !wkt.endsWith(")")) return null;
  // Without its outer brackets, the text is only corners and the brackets between rings.
  const inner = wkt.slice(opening.length).replace(/^[(\s]+/, "");
  const body = inner.slice(0, inner.indexOf(")", inner.lastIndexOf("(") + 1));
  if (kind.toUpperCase() === "POINT") return readRing(body)[0] ?? null;

  let largest: { polygon: Polygon; area: number; centre: Corner } | undefined;
  for (const text of body.split(/\)\s*\)\s*,\s*\(\s*\(/)) {
    const [outline = [], ...holes] = text.split(/\)\s*,\s*\(/).map(readRing);
    const polygon: Polygon = [outline, ...holes];
    if (!polygon.every(isClosed)) return null;
    const { area, centre } = measure(outline);
    if (area > (largest?.area ?? 0)) largest = { polygon, area, centre };
  }
  return largest ? pointInside(largest.polygon, largest.centre) : null;
}
