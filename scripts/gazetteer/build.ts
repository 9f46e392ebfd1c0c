import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { PlaceRow } from "#domain/places/gazetteer.ts";
import { readDirectory } from "#lambdas/schools/read-directory.ts";
import { type Address, derivePlaces, type GeoName } from "./derive.ts";
import { regionNamed, tidyName } from "./names.ts";

const OUTPUT = new URL("../../domain/places/gazetteer.json", import.meta.url);
const CREDIT =
  "Derived from GeoNames (geonames.org) and the New Zealand Schools Directory (Ministry of Education, Crown copyright), both CC BY 4.0. Merged, averaged and respelt by scripts/gazetteer.";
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
    if (!region || NOT_TOWNS.includes(town)) return [];
    return { name: school.name, suburb: tidyName(school.suburb), town, region, lat, lng };
  });
}

const [geoNamesFolder, schoolsFile] = process.argv.slice(2);
if (!geoNamesFolder || !schoolsFile) {
  throw new Error(
    "Give the folder of the cities.json package, then the schools directory's CSV file.",
  );
}
const places = derivePlaces(readAddresses(schoolsFile), readGeoNames(geoNamesFolder));
const lines = places.map(({ kind, name, city, region, lat, lng }) => {
  const row: PlaceRow = [
    name,
    kind === "town" ? "" : city,
    region,
    Number(lat.toFixed(3)),
    Number(lng.toFixed(3)),
  ];
  return `    [${row.map((cell) => JSON.stringify(cell)).join(", ")}]`;
});
writeFileSync(OUTPUT, `{\n  "credit": "${CREDIT}",\n  "places": [\n${lines.join(",\n")}\n  ]\n}\n`);
process.stdout.write(`Wrote ${places.length} places.\n`);
