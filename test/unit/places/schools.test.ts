import { existsSync, readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { nearestSchools } from "#domain/places/schools.ts";
import { reasonToRefuse, schoolsToKeep } from "#lambdas/schools/merge.ts";
import { readDirectory } from "#lambdas/schools/read-directory.ts";

const SAMPLES = new URL("../../../../shared/data/schools/", import.meta.url);
const HEADER = "School_Id,Org_Name,Org_Type,Latitude,Longitude,Status";
const ROW = "1009,St Anne’s School,Contributing,-36.85,174.74,Open";

const read = (...rows) => readDirectory(Buffer.from([HEADER, ...rows, ""].join("\n")));

describe("the Ministry's files", () => {
  function readSample(name, skip) {
    skip(!existsSync(SAMPLES), "../shared/data/schools is absent");
    return readDirectory(readFileSync(new URL(name, SAMPLES)));
  }

  it("reads Education Counts' layout, the Chatham Islands included", ({ skip }) => {
    const { schools, skipped } = readSample("education-counts-2021.csv", skip);
    expect(schools).toHaveLength(2540);
    expect(schools[0]).toMatchObject({ id: "1", name: "Te Kura o Te Kao", lat: -34.654712 });
    expect(schools.filter(({ lng }) => lng < 0)).toHaveLength(3);
    expect(skipped.map(({ reason }) => reason)).toEqual(Array(18).fill("no coordinates"));
  });

  it("reads data.govt.nz's layout", ({ skip }) => {
    const { schools, skipped } = readSample("data-govt-2026-excerpt.csv", skip);
    expect([schools.length, skipped.length]).toEqual([5, 0]);
    expect(schools[1]).toMatchObject({
      name: "Al-Madinah School",
      type: "Composite",
      lng: 174.792438,
    });
  });
});

describe("a file saved again", () => {
  const text = `${HEADER}\r\n${ROW}\r\n`;
  it.each([
    ["in Windows-1252", iconv.encode(text, "windows-1252")],
    ["as Unicode text", iconv.encode(text.replaceAll(",", "\t"), "utf-16")],
    ["with decimal commas", text.replaceAll(",", ";").replaceAll(".", ",")],
    ["with a title and other capitals", `Schools\n\n${HEADER.toUpperCase()}\n\n${ROW}`],
    [
      "with a grouped number and a typographic minus",
      text.replace("1009", '"1,009"').replace("-", "−"),
    ],
    ["with Name for a heading", text.replace("Org_Name", "Name")],
    ["with another column called Name", `Name,${HEADER}\nPrincipal,${ROW}`],
    [
      "with other columns first",
      `Longitude,Latitude,School Type,School Name,School Number\n174.74,-36.85,Contributing, St Anne’s  School ,1009.0`,
    ],
  ])("%s reads like the original", (_, file) => {
    expect(readDirectory(Buffer.from(file))).toEqual(read(ROW));
  });
});

it("skips a bad row, with its number and the reason", () => {
  const { schools, skipped } = read(
    ROW,
    "2,Blank,,,,Open",
    "3,Words,,south,east,Open",
    "4,Swapped,,174.7,-36.8,Open",
    "5,Gone,,-36.8,174.7,Closed",
    "6,,,-36.8,174.7,Open",
    ROW,
    "7,Planned,,-36.8,174.7,Proposed",
    ",Unnumbered,,-36.8,174.7,Open",
  );
  expect(schools).toMatchObject([{ id: "1009", name: "St Anne’s School", lat: -36.85 }]);
  expect(skipped.map(({ row, reason }) => `${row}: ${reason}`)).toEqual([
    "3: no coordinates",
    '4: coordinates "south", "east" are not numbers',
    '5: coordinates "174.7", "-36.8" are outside New Zealand',
    "6: its status is Closed",
    "7: no name",
    "8: the same school number as row 2",
    "9: its status is Proposed",
    "10: no school number",
  ]);
});

it.each([
  ["", "empty"],
  ["PK\x03\x04\0\0\0", "not text"],
  ["<html>Access denied</html>", "not a schools directory"],
  ["School_Id,Org_Name,Latitude\n1,A,-36", "no Longitude column"],
  [`${HEADER},Latitude\n${ROW},-40`, "more than one Latitude column"],
  [`${HEADER}\n${ROW}\n2,Cut,Composite,-36.8,17`, "cut off"],
])("refuses %j as %s", (file, cause) => {
  expect(() => readDirectory(Buffer.from(file))).toThrow(cause);
});

describe("importing over a stored directory", () => {
  const rows = Array.from({ length: 100 }, (_, n) => `${n + 1},School ${n + 1},,-36.8,174.7,Open`);
  const kept = (...lines) =>
    schoolsToKeep(read(...rows).schools, read(...lines)).map(({ id }) => id);

  it("drops the few schools that a whole directory no longer lists", () => {
    expect(kept(...rows.slice(3))).toEqual([]);
  });

  it("keeps a school whose new row is damaged", () => {
    expect(kept("1,School 1,,,,Open", ...rows.slice(2))).toEqual(["1"]);
  });

  it("keeps what an excerpt leaves out, but not what it closes", () => {
    const ids = kept(rows[0], "2,School 2,,,,Closed");
    expect([ids.length, ids[0]]).toEqual([98, "3"]);
  });

  it("refuses a file that is mostly unusable", () => {
    expect(reasonToRefuse(read())).toMatch("no usable school");
    expect(reasonToRefuse(read(ROW, "1,A,,,,", "2,B,,,,"))).toMatch("unusable");
    expect(reasonToRefuse(read(ROW, "1,A,,,,Closed", "2,B,,,,Closed"))).toBeNull();
  });
});

it("lists the six nearest schools within 20 km, nearest first", () => {
  const home = { lat: -40, lng: 175 };
  const north = (steps) =>
    steps.map((step) => ({
      name: `${step}`,
      type: "Contributing",
      lat: -40 + step / 100,
      lng: 175,
    }));
  const nearby = nearestSchools(home, north([7, 3, 1, 6, 2, 5, 4]));
  expect(nearby.map(({ name }) => name).join("")).toBe("123456");
  expect(nearby[0]).toMatchObject({ distance: 1.11, type: "Contributing Primary (Year 1-6)" });
  expect(nearestSchools(home, north([17, 19]))).toHaveLength(1);
});
