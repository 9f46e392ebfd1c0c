import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { PlaceRow } from "#domain/places/built-in.ts";
import { councilNamed } from "#domain/places/councils.ts";
import type { Region } from "#domain/places/regions.ts";
import { readDirectory } from "#lambdas/schools/read-directory.ts";
import { type Address, derivePlaces, type GeoName, inListOrder, withoutRepeats } from "./derive.ts";
import { mend } from "./mends.ts";
import { regionNamed, tidyName } from "./names.ts";

const OUTPUT = new URL("../../domain/places/gazetteer.json", import.meta.url);
const CREDIT =
  "Derived from GeoNames (geonames.org) and the New Zealand Schools Directory (Ministry of Education, Crown copyright), both CC BY 4.0. Merged, averaged, respelt and mended by scripts/gazetteer.";
/** Districts that the directory sometimes gives in place of a town. */
const NOT_TOWNS = ["", "Northland", "North Taranaki", "Kāpiti Coast"];

const text = z.string();
const citiesSchema = z.array(
  z.object({ name: text, lat: text, lng: text, country: text, admin1: text }),
);
const regionsSchema = z.array(z.object({ code: text, name: text }));

function readGeoNames(folder: string): GeoName[] {
  const read = (file: string): unknown => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const regions = new Map(
    regionsSchema.parse(read("admin1.json")).map(({ code, name }) => [code, name]),
  );
  return citiesSchema.parse(read("cities.json")).flatMap(({ name, lat, lng, country, admin1 }) => {
    const region = country === "NZ" && regionNamed(regions.get(`NZ.${admin1}`) ?? "");
    return region ? { name: tidyName(name), region, lat: Number(lat), lng: Number(lng) } : [];
  });
}

function readAddresses(file: string): Address[] {
  return readDirectory(readFileSync(file)).schools.flatMap(({ lat, lng, ...school }) => {
    const region = regionNamed(school.region);
    const town = tidyName(school.town);
    // Auckland's schools give their local board too, as in "Auckland - Rodney".
    const council = councilNamed(school.council.replace(/ - .*/, ""))?.shortName;
    if (!region || !council || NOT_TOWNS.includes(town)) return [];
    return { name: school.name, suburb: tidyName(school.suburb), town, council, region, lat, lng };
  });
}

const [geoNamesFolder, schoolsFile] = process.argv.slice(2);
if (!geoNamesFolder || !schoolsFile) {
  throw new Error(
    "Give the folder of the cities.json package, then the schools directory's CSV file.",
  );
}
const derived = derivePlaces(readAddresses(schoolsFile), readGeoNames(geoNamesFolder));
const places = inListOrder(withoutRepeats(mend(derived)));
const lines = places.map(({ name, town, council, region, lat, lng, size }) => {
  const row: PlaceRow = [
    name,
    town === name ? "" : town,
    council,
    region as Region,
    Number(lat.toFixed(3)),
    Number(lng.toFixed(3)),
    size,
  ];
  return `    [${row.map((cell) => JSON.stringify(cell)).join(", ")}]`;
});
writeFileSync(OUTPUT, `{\n  "credit": "${CREDIT}",\n  "places": [\n${lines.join(",\n")}\n  ]\n}\n`);
process.stdout.write(`Wrote ${places.length} places.\n`);
