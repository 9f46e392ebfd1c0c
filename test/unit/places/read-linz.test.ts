import { createReadStream, existsSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { pointInShape } from "#domain/places/wkt.ts";
import { readLinzPlaces } from "#lambdas/places/read-linz.ts";

const SAMPLE = new URL(
  "../../../../shared/data/places/linz-suburbs-localities.csv",
  import.meta.url,
);
const HEADER =
  "WKT,id,name,additional_name,type,major_name,major_name_type,territorial_authority,population_estimate,name_ascii";

const square = (x, y, side = 0.02) =>
  `(${x} ${y},${x + side} ${y},${x + side} ${y + side},${x} ${y + side},${x} ${y})`;
const SHAPE = `"MULTIPOLYGON ((${square(175.9, -38.67)}))"`;
const row = (
  id,
  { shape = SHAPE, name = "Kinloch", type = "Suburb", council = "Taupo District" } = {},
) => `${shape},${id},${name},"Whangamatā Bay, Lisland",${type},Taupō,Town,${council},1200,Kinloch`;
const file = (...rows) => [HEADER, ...rows, ""].join("\n");

/** In pieces of an odd size, so that letters and line breaks are parted as a stream parts them. */
function read(content) {
  const bytes = Buffer.from(content);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += 4099) yield bytes.subarray(at, at + 4099);
  }
  return readLinzPlaces(pieces());
}

it("reads LINZ's own layout, and counts what is not a suburb or locality", async () => {
  expect(await read(file(row(1), row(2, { type: "Lake" })))).toEqual({
    places: [
      {
        name: "Kinloch",
        type: "Suburb",
        major_name: "Taupō",
        councils: ["Taupo District"],
        aliases: ["Whangamatā Bay", "Lisland"],
        lat: -38.66,
        lng: 175.91,
      },
    ],
    skipped: [],
    otherTypes: new Map([["Lake", 1]]),
  });
});

it("reads a copy that has positions in place of shapes", async ({ skip }) => {
  skip(!existsSync(SAMPLE), "../shared/data/places is absent");
  const { places, skipped } = await readLinzPlaces(createReadStream(SAMPLE).iterator());
  expect([places.length, skipped]).toEqual([3176, []]);
  expect(places.find(({ name }) => name === "Clarence")).toMatchObject({
    councils: ["Hurunui District", "Kaikoura District", "Marlborough District"],
    aliases: ["Clarence Bridge", "Clarence Valley", "Kaikōura", "Kaikoura"],
    lat: -42.18909,
  });
});

describe("a long file saved again", () => {
  const text = file(...Array.from({ length: 1500 }, (_, n) => row(n + 1)));
  it.each([
    ["with a byte order mark and Windows' line breaks", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["as Unicode text", iconv.encode(text, "utf-16")],
    ["as big-endian Unicode text", iconv.encode(text, "utf-16be", { addBOM: true })],
    ["with a title, blank rows and a second header", `Suburbs\n\n${text},,,,,,,,,\n${HEADER}\n`],
  ])("%s reads like the original", async (_, content) => {
    const { places, skipped } = await read(content);
    expect([places.length, skipped]).toEqual([1500, []]);
    expect(places).toEqual(Array(1500).fill((await read(file(row(1)))).places[0]));
  });
});

it("skips a bad row, with its number and the reason", async () => {
  const { places, skipped } = await read(
    file(
      row(1),
      row(1),
      "",
      row(2, { name: "" }),
      row(3, { shape: '"MULTIPOLYGON (((175 -38,176 -38,176 -3"' }),
      row(4, { shape: `"POLYGON (${square(151, -33, 1)})"` }),
      row(5, { shape: "" }),
      row(6, { council: "Atlantis District" }),
      row(7, { type: "" }),
      row(8, {
        shape: `"POLYGON (${square(183.4, -43.96)})"`,
        council: "Chatham Islands Territory",
      }),
    ),
  );
  expect(places.map(({ lng }) => lng)).toEqual([175.91, -176.59]);
  expect(skipped.map(({ row, reason }) => `${row}: ${reason}`)).toEqual([
    "3: the same id as row 2",
    "5: no name",
    "6: its shape is not a whole polygon",
    '7: coordinates "-32.50000", "151.50000" are outside New Zealand',
    "8: no coordinates",
    '9: "Atlantis District" is not a council',
    "10: no type",
  ]);
});

it.each([
  ["empty", ""],
  ["Unzip it", "PK\x03\x04\0\0\0"],
  ["not a list of places", "<html>Access denied</html>"],
  ["no territorial_authority column", "WKT,name,type\n"],
  ["no WKT column", "name,type,territorial_authority,lat\n"],
  ["more than one name column", `${HEADER},Name\n`],
  ["NZTM2000", file(row(1, { shape: `"POLYGON (${square(1_853_000, 5_716_000, 900)})"` }))],
])("refuses a file as %s", async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause);
});

it("refuses a long file that is cut off in any cell of a row", async () => {
  const whole = file(...Array.from({ length: 60 }, (_, n) => row(n + 1)));
  for (let lost = 1; lost <= row(60).length; lost += 7) {
    await expect(read(whole.slice(0, -lost)), `${lost}`).rejects.toThrow("cut off");
  }
});

it.each([
  ["a point", "POINT (3 4)", [3, 4]],
  ["a square with heights", "POLYGON Z ((0 0 1, 4 0 1, 4 4 1, 0 4 1, 0 0 1))", [2, 2]],
  ["the larger of two", `MULTIPOLYGON ((${square(0, 0, 1)}), (${square(10, 10, 4)}))`, [12, 12]],
  ["a ring around a lake", `POLYGON (${square(0, 0, 10)}, ${square(4, 3, 4)})`, [2, 5]],
  ["a horseshoe", "POLYGON ((0 0,9 0,9 9,7 9,7 1,3 1,3 9,0 9,0 0))", [1.5, expect.any(Number)]],
  ["an empty shape", "MULTIPOLYGON EMPTY", null],
  ["a line", "LINESTRING (0 0, 1 1)", null],
  ["an open ring", "POLYGON ((0 0,4 0,4 4,0 4))", null],
  ["words", "POLYGON ((a b,c d,e f,a b))", null],
])("the point inside %s", (_, wkt, point) => {
  expect(pointInShape(wkt)).toEqual(point);
});
