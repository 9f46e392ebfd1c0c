import { createReadStream, existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { councilNamed } from "#domain/places/councils.ts";
import { gazetteerWithLinz } from "#domain/places/linz.ts";
import { resolveAddress } from "#domain/places/resolve.ts";
import { readLinzPlaces } from "#lambdas/places/read-linz.ts";
import { readDirectory } from "#lambdas/schools/read-directory.ts";
import { regionNamed } from "../../../scripts/gazetteer/names.ts";

const DATA = new URL("../../../../shared/data/", import.meta.url);
const read = (path) => readFileSync(new URL(path, DATA));

async function linzRows() {
  const file = createReadStream(new URL("places/linz-suburbs-localities.csv", DATA));
  return (await readLinzPlaces(file.iterator())).places;
}

const LISTS = {
  "LINZ's list": async () => gazetteerWithLinz(await linzRows()),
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
    const gazetteer = await load();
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

// The built-in list was made without LINZ's, so this shows how it does on names that it lacks.
it.for([
  ["LINZ's list", "town", 0.99, 0],
  ["LINZ's list", "council", 1, 0],
  ["the built-in list", "town", 0.92, 22],
  ["the built-in list", "council", 1, 0],
])(
  "with %s, gives LINZ's places a region of their council by their %s",
  { timeout: 30_000 },
  async ([list, holder, leastRight, mostWrong], { skip, annotate }) => {
    skip(!existsSync(DATA), "../shared/data is absent");
    const gazetteer = await LISTS[list]();
    const rows = (await linzRows()).filter(({ councils }) => councils.length === 1);
    const results = rows.map(({ name, major_name, councils: [council] }) => {
      const city = holder === "town" ? major_name || name : council;
      const { place } = resolveAddress({ suburb: name, city }, gazetteer);
      const { region, otherRegions } = councilNamed(council);
      return place && [region, ...otherRegions].includes(place.region);
    });
    const [right, wrong] = [true, false].map((is) => results.filter((it) => it === is).length);
    await annotate(`${right} of ${rows.length} right, ${wrong} wrong`);
    expect(right / rows.length).toBeGreaterThanOrEqual(leastRight);
    expect(wrong).toBeLessThanOrEqual(mostWrong);
  },
);
