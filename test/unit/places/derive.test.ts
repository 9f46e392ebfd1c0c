import { expect, it } from "vitest";
import { derivePlaces, inListOrder } from "../../../scripts/gazetteer/derive.ts";
import { regionNamed, tidyName } from "../../../scripts/gazetteer/names.ts";

const at = (lat, fields) => ({ lat, lng: 175, region: "Waikato", ...fields });
const school = (lat, suburb) =>
  at(lat, { name: "A School", suburb, town: "Bigtown", council: "Waipā" });

it("averages a suburb's schools without the stray, and gives a city its GeoNames suburbs", () => {
  const schools = [
    ...[-38, -38.02, -38.01, -38.3].map((lat) => school(lat, "Hillside")),
    ...[-38.05, -38.05, -38.05, -38.05].map((lat) => school(lat, "")),
  ];
  const geoNames = [
    at(-38.04, { name: "Bigtown" }),
    at(-38.03, { name: "Hillside" }),
    at(-38.06, { name: "Flatside" }),
    at(-39, { name: "Smalltown" }),
  ];
  expect(inListOrder(derivePlaces(schools, geoNames))).toMatchObject([
    { town: "Bigtown", size: 8, name: "Bigtown", lat: -38.04 },
    { council: "Waipā", name: "Flatside", town: "Bigtown" },
    { town: "Bigtown", size: 4, name: "Hillside", lat: expect.closeTo(-38.01) },
    { town: "Smalltown", name: "Smalltown" },
  ]);
});

it("spells the sources' names as people do", () => {
  expect(["Frankton-Hamilton", "Mt Pleasant", "Te Atatu South"].map(tidyName)).toEqual([
    "Frankton",
    "Mount Pleasant",
    "Te Atatū South",
  ]);
  expect(regionNamed("Manawatu-Wanganui Region")).toBe("Manawatū-Whanganui");
});
