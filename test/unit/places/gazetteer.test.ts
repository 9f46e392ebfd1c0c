import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { distanceKm } from "#domain/places/distance.ts";
import { locate as locateIn } from "#domain/places/locate.ts";
import { REGIONS } from "#domain/places/regions.ts";
import { suggestPlaces } from "#domain/places/suggest.ts";

const gazetteer = builtInGazetteer();
const PLACES = gazetteer.places.filter(({ city }) => city);
const locate = (address) => locateIn(address, gazetteer);

describe("locating an address", () => {
  it.each([
    ["Ponsonby", "Auckland", "Auckland", -36.85, 174.74],
    ["  mt. EDEN ", "auckland city", "Auckland", -36.88, 174.76],
    ["Saint Heliers", "Auckland", "Auckland", -36.86, 174.86],
    ["Pt Chevalier", "Auckland", "Auckland", -36.86, 174.71],
    ["Otahuhu", "Auckland", "Auckland", -36.94, 174.84],
    ["Richmond", "Christchurch", "Canterbury", -43.51, 172.65],
    ["Richmond", "Invercargill", "Southland", -46.4, 168.37],
    ["Richmond", "Tasman", "Tasman", -41.34, 173.18],
    ["Frankton", "Hamilton", "Waikato", -37.79, 175.26],
    ["Frankton", "Queenstown", "Otago", -45.02, 168.74],
    ["Rolleston", "Christchurch", "Canterbury", -43.59, 172.38],
    ["Petone", "Wellington", "Wellington", -41.22, 174.88],
    ["Kerikeri", "Northland", "Northland", -35.22, 173.95],
    ["Northland", "Wellington", "Wellington", -41.28, 174.76],
    ["Gonville", "Wanganui", "Manawatū-Whanganui", -39.94, 175.03],
    ["Ōhope", "Whakatāne", "Bay of Plenty", -37.97, 177.05],
    ["Karori", "", "Wellington", -41.28, 174.74],
  ])("finds %s, %s", (suburb, city, region, lat, lng) => {
    const location = locate({ suburb, city });
    expect(location).toMatchObject({ region, precision: "suburb" });
    expect(distanceKm(location, { lat, lng })).toBeLessThan(3);
  });

  it("falls back to the town, not to a namesake in another island", () => {
    const timaru = locate({ suburb: "", city: "Timaru" });
    expect(timaru).toMatchObject({ region: "Canterbury", precision: "town" });
    expect(locate({ suburb: "Ponsonby", city: "Timaru" })).toEqual(timaru);
  });

  it("finds a suburb of an unknown city only in the region given", () => {
    const address = { suburb: "Ponsonby", city: "Nowhere" };
    expect(locate({ ...address, region: "Auckland" })).toMatchObject({ precision: "suburb" });
    expect(locate({ ...address, region: "Otago" })).toBeNull();
  });

  it("lets the region choose between namesakes", () => {
    expect(locate({ suburb: "", city: "Manaia", region: "Taranaki" }).region).toBe("Taranaki");
    expect(locate({ suburb: "", city: "Manaia", region: "Waikato" }).region).toBe("Waikato");
  });

  it.each([
    ["Brighton", "Melbourne"],
    ["Richmond", ""],
    ["Nowhere", "Northland"],
    ["", ""],
    ["constructor", "__proto__"],
  ])("does not guess at '%s', '%s'", (suburb, city) => {
    expect(locate({ suburb, city })).toBeNull();
  });

  it("finds every suburb that it suggests, where it suggested", () => {
    const lost = PLACES.filter(({ name, city, region, lat, lng }) => {
      const location = locate({ suburb: name, city, region });
      return location?.lat !== lat || location.lng !== lng;
    });
    expect(lost).toEqual([]);
  });

  it("covers every region, and no other", () => {
    expect(new Set(PLACES.map(({ region }) => region))).toEqual(new Set(REGIONS));
  });
});

describe("suggesting places", () => {
  const names = (text, kind) => suggestPlaces(gazetteer, text, kind).map(({ name }) => name);

  it.each([
    ["pons", "Ponsonby"],
    ["otahu", "Ōtāhuhu"],
    ["Taupo", "Taupō"],
    ["mt ed", "Mount Eden"],
    ["saint hel", "St Heliers"],
    ["St. Hel", "St Heliers"],
    ["heliers", "St Heliers"],
    ["Stoke", "Stoke"],
    ["wel", "Wellington"],
  ])("offers for %s: %s", (text, first) => {
    expect(names(text)[0]).toBe(first);
  });

  it("narrows by city and by kind", () => {
    expect(suggestPlaces(gazetteer, "Richmond, Chr")).toMatchObject([{ city: "Christchurch" }]);
    expect(names("palm", "town")).toEqual(["Palmerston North", "Palmerston"]);
  });

  it("offers at most eight, whatever is typed, and none for punctuation", () => {
    expect(names("*")).toEqual([]);
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 4 }), (text) => names(text).length <= 8),
      { seed: 1 },
    );
  });
});

it("measures across the 180th meridian", () => {
  expect(distanceKm({ lat: 0, lng: 179.5 }, { lat: 0, lng: -179.5 })).toBeCloseTo(111.2, 1);
});
