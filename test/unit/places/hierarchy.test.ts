import { describe, expect, it } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { COUNCILS } from "#domain/places/councils.ts";
import { isInNewZealand } from "#domain/places/distance.ts";
import { gazetteerWithLinz } from "#domain/places/linz.ts";
import { OTHER_NAMES } from "#domain/places/other-names.ts";
import { resolveAddress } from "#domain/places/resolve.ts";

const gazetteer = builtInGazetteer();

describe("the built-in places", () => {
  it("have distinct ids that are safe in a link, known holders and a position", () => {
    const { places } = gazetteer;
    expect(new Set(places.map(({ id }) => id)).size).toBe(places.length);
    const isSound = (place) =>
      /^[a-z0-9.-]+$/.test(place.id) &&
      isInNewZealand(place) &&
      place.within.every((id) => gazetteer.byId(id));
    expect(places.filter((place) => !isSound(place))).toEqual([]);
    expect(Object.keys(OTHER_NAMES).filter((id) => !gazetteer.byId(id))).toEqual([]);
  });

  it("have the 67 councils, each of which gives its region", () => {
    expect(COUNCILS).toHaveLength(67);
    for (const { name, shortName, region } of COUNCILS) {
      for (const city of [name, shortName]) {
        expect(resolveAddress({ suburb: "Nowhere", city }, gazetteer).place?.region, city).toBe(
          region,
        );
      }
    }
  });

  it.each([
    ["Tāmaki Makaurau", "auckland"],
    ["auckland", "auckland"],
    ["auckland cbd", "auckland-central.auckland"],
    ["Te Tai Tokerau", "northland"],
    ["northland", "northland"],
    ["Otautahi", "christchurch.christchurch"],
    ["CHCH", "christchurch.christchurch"],
    ["Palmy", "palmerston-north.palmerston-north"],
    ["Palmerston", "palmerston.waitaki"],
    ["the Naki", "taranaki"],
    ["west coast", "west-coast"],
    ["South Island", "south-island"],
    ["Wellington", "wellington.wellington"],
    ["Wellington region", "wellington"],
    ["Taupo", "taupo.taupo"],
    ["Taupo District", "taupo-district"],
    ["Manukau", "manukau.auckland"],
    ["Manukau City", "manukau-city"],
    ["Waitakere", "west-auckland"],
    ["Waitakere City", "west-auckland"],
    ["Coromandel", "coromandel-peninsula"],
    ["kapiti", "kapiti-coast-district"],
  ])("take %s to mean %s", (name, id) => {
    expect(gazetteer.named(name)[0].id).toBe(id);
  });

  it.each([
    ["orewa.auckland", "auckland", true],
    ["orewa.auckland", "hibiscus-coast", true],
    ["petone.lower-hutt", "hutt-valley", true],
    ["mount-maunganui.tauranga", "tauranga.tauranga", true],
    ["kurow.waitaki", "waitaki-district", true],
    ["kurow.waitaki", "otago", false],
    ["lincoln.selwyn", "west-auckland", false],
    ["tuakau.waikato", "auckland", false],
  ])("say whether %s is within %s", (id, holder, isWithin) => {
    expect(gazetteer.byId(id)).toBeDefined();
    expect(gazetteer.isWithin(id, holder)).toBe(isWithin);
  });

  it("label namesakes apart", () => {
    expect(gazetteer.named("Richmond").map((place) => gazetteer.label(place))).toEqual([
      "Richmond, Tasman",
      "Richmond, Christchurch",
      "Richmond, Invercargill",
    ]);
  });
});

describe("with rows in LINZ's form", () => {
  const row = (name, major_name, council, lat, lng, aliases = []) => ({
    name,
    major_name,
    councils: [council],
    lat,
    lng,
    aliases,
    type: "Suburb",
  });
  const rows = [
    row("Orewa", "Orewa", "Auckland", -36.59, 174.68, ["Sandy Corner"]),
    row("Newville", "Auckland", "Auckland", -36.79, 174.76),
    row("Upper Valley", "Kurow", "Waitaki District", -44.7, 170.4),
    row("Left / Right", "Far Sounds", "Marlborough District", -41, 174),
  ];
  const merged = gazetteerWithLinz(rows);

  it("keeps each built-in place, with its id and position", () => {
    expect(merged.named("Orewa")).toEqual([
      { ...gazetteer.byId("orewa.auckland"), neighbourhoods: ["Sandy Corner"] },
    ]);
    expect(gazetteer.places.filter(({ id }) => !merged.byId(id))).toEqual([]);
  });

  it("gives a new place the region and district of those around it", () => {
    expect(merged.isWithin("newville.auckland", "north-shore")).toBe(true);
    expect(merged.byId("upper-valley.waitaki").region).toBe("Canterbury");
    expect(merged.named("Right")).toMatchObject([{ city: "Far Sounds", region: "Marlborough" }]);
  });

  it("takes a neighbourhood for its suburb", () => {
    const address = { suburb: "Sandy Corner", city: "Rodney" };
    expect(resolveAddress(address, merged).place.id).toBe("orewa.auckland");
  });
});
