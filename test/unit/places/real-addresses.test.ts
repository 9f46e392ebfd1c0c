import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { gazetteerWithLinz } from "#domain/places/linz.ts";
import { resolveAddress } from "#domain/places/resolve.ts";
import { readDirectory } from "#lambdas/schools/read-directory.ts";
import { regionNamed } from "../../../scripts/gazetteer/names.ts";

const DATA = new URL("../../../../shared/data/", import.meta.url);
const read = (path) => readFileSync(new URL(path, DATA));

function linzRows() {
  const [, ...lines] = read("places/linz-suburbs-localities.csv").toString().trim().split(/\r?\n/);
  return lines.flatMap((line) => {
    const cells = line
      .split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/)
      .map((cell) => cell.replaceAll('"', ""));
    const [, name, type, major_name, , councils, lat, lng, aliases] = cells;
    if (type !== "Suburb" && type !== "Locality") return [];
    return {
      name,
      type,
      major_name,
      councils: councils.split(", "),
      aliases: aliases.split(/, |\|/).filter(Boolean),
      lat: Number(lat),
      lng: Number(lng),
    };
  });
}

const LISTS = {
  "LINZ's list": () => gazetteerWithLinz(linzRows()),
  "the built-in list": builtInGazetteer,
};

/** Each names one place, but the school is a country one, just over that place's regional border. */
const OVER_A_BORDER = [
  "Awakino, North Taranaki",
  "Nelson, Nelson",
  "Richmond, Nelson",
  "Richmond, Nelson City",
  "Stratford, Stratford",
  "Stratford, Stratford District",
  "Waiuku, Waiuku",
];

for (const [list, load] of Object.entries(LISTS)) {
  it(`gives 98% of schools their region with ${list}, and no namesake's`, async ({
    skip,
    annotate,
  }) => {
    skip(!existsSync(DATA), "../shared/data is absent");
    const gazetteer = load();
    const directory = readDirectory(read("schools/education-counts-2021.csv"));
    const schools = directory.schools.filter(({ region }) => region);
    for (const holder of ["town", "council"]) {
      const results = schools.map((school) => {
        const address = { suburb: school.suburb || school.town, city: school[holder] };
        const { place } = resolveAddress(address, gazetteer);
        const isRight = !!place && place.region === regionNamed(school.region);
        return { text: `${address.suburb}, ${address.city}`, isRight, isWrong: place && !isRight };
      });
      const right = results.filter(({ isRight }) => isRight).length;
      const wrong = results.filter(({ isWrong }) => isWrong).map(({ text }) => text);
      await annotate(`By ${holder}: ${right} of ${results.length} right, ${wrong.length} wrong`);
      expect(right / results.length).toBeGreaterThanOrEqual(0.98);
      expect(wrong.filter((text) => !OVER_A_BORDER.includes(text))).toEqual([]);
    }
  }, 30_000);
}
