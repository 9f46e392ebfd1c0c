import { describe, expect, it } from "vitest";
import { createListing, editListing } from "#domain/listings/edit.ts";
import { placeAgain } from "#domain/listings/placement.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { withPlace } from "#lambdas/listings/migrations.ts";

const gazetteer = builtInGazetteer();
const NOW = "2027-01-01T00:00:00.000Z";
const create = (fields) =>
  createListing(
    { id: "1", user_id: "1", agency: null },
    { title: "A", address_line1: "1 A St", ...fields },
    NOW,
  );

const KARORI = { suburb: "Karori", city: "Wellington", lat: -41.285, lng: 174.738 };
const PONSONBY = { suburb: "Ponsonby", city: "Auckland", lat: -36.851, lng: 174.744 };
const NO_PIN = { lat: null, lng: null, location_approximate: false };
const exactly = ({ lat, lng }) => ({ lat, lng, location_approximate: false });

function middleOf(place_id) {
  const { lat, lng, region } = gazetteer.byId(place_id);
  return { place_id, lat, lng, region, location_approximate: true };
}

describe("a new listing", () => {
  it.each([
    [KARORI, exactly(KARORI)],
    [{ ...KARORI, lat: -4.1284 }, middleOf("karori.wellington")],
    [{ ...KARORI, lat: PONSONBY.lat }, middleOf("karori.wellington")],
    [{ suburb: "Nowhere", city: "Noplace", lat: -37.8, lng: 145 }, NO_PIN],
    [
      { suburb: "Nowhere", city: "Far North" },
      { ...NO_PIN, region: "Northland" },
    ],
    [
      { suburb: "mt eden" },
      { suburb: "mt eden", city: "Auckland", place_id: "mount-eden.auckland" },
    ],
    [{ suburb: "Nowhere", region: "Auckland" }, { city: "Auckland" }],
    [
      { suburb: "Richmond", city: "Richmond", region: "Vic" },
      { ...NO_PIN, place_id: null },
    ],
  ])("at %j gets %j", (address, expected) => {
    expect(create(address)).toMatchObject(expected);
  });
});

describe("an edit", () => {
  it.each([
    [KARORI, { suburb: "Riccarton", city: "Christchurch" }, middleOf("riccarton.christchurch")],
    [KARORI, { city: "Christchurch" }, middleOf("christchurch.christchurch")],
    [KARORI, { suburb: "Nowhere", city: "Noplace" }, { ...NO_PIN, region: null, place_id: null }],
    [PONSONBY, { suburb: "Muriwai", city: "Muriwai" }, { ...NO_PIN, region: null }],
    [PONSONBY, { suburb: "Muriwai", city: "", region: "Auckland" }, middleOf("muriwai.auckland")],
    [PONSONBY, { suburb: "Howick" }, middleOf("howick.auckland")],
    [PONSONBY, { suburb: "Remuera" }, middleOf("remuera.auckland")],
    [
      PONSONBY,
      { suburb: "Remuera", lat: -36.88, lng: 174.8 },
      exactly({ lat: -36.88, lng: 174.8 }),
    ],
    [PONSONBY, { suburb: "PONSONBY", city: "Tāmaki Makaurau" }, exactly(PONSONBY)],
    [PONSONBY, { suburb: "Three Lamps" }, exactly(PONSONBY)],
    [{ ...PONSONBY, suburb: "Remuera" }, { suburb: "Ponsonby" }, exactly(PONSONBY)],
  ])("of %j to %j gives %j", (address, changes, expected) => {
    expect(editListing(create(address), changes, NOW)).toMatchObject(expected);
  });

  it("keeps the place that the seller chose", () => {
    const chosen = create({ suburb: "Muriwai", city: "Muriwai", place_id: "muriwai.auckland" });
    expect(editListing(chosen, { region: null }, NOW)).toMatchObject(middleOf("muriwai.auckland"));
  });
});

describe("a listing that the first release stored", () => {
  const stored = (fields) => {
    const { place_id: _, ...listing } = create(PONSONBY);
    return { ...listing, ...NO_PIN, region: null, ...fields };
  };
  const roughly = (lat, lng) => ({ lat, lng, location_approximate: true });
  const PAEROA = { suburb: "Paeroa", city: "Hauraki", region: "Auckland" };

  it.each([
    [{ suburb: "Kerikeri", city: "Far North" }, middleOf("kerikeri.far-north")],
    [{ ...PAEROA, ...roughly(-36.797, 174.78) }, middleOf("paeroa.hauraki")],
    [
      { ...PAEROA, lat: -37.38, lng: 175.67 },
      { region: "Waikato", lat: -37.38 },
    ],
    [
      { ...PAEROA, suburb: "Nowhere", ...roughly(-36.797, 174.78) },
      { region: "Waikato", ...NO_PIN },
    ],
    [
      { suburb: "Papakura", region: "Auckland", ...roughly(-36.9, 174.9) },
      middleOf("papakura.auckland"),
    ],
    [{ suburb: "Richmond", city: "Richmond", region: "Vic", ...roughly(-41.33, 173.18) }, NO_PIN],
    // What the seller chose stays.
    [
      { ...KARORI, lat: -4.1284 },
      { place_id: "karori.wellington", lat: -4.1284 },
    ],
    [{ suburb: "Tuakau", region: "Auckland", ...roughly(-37.267, 174.95) }, { region: "Auckland" }],
    [
      { suburb: "Kinloch", city: "Kinloch", region: "Otago" },
      { region: "Otago", ...NO_PIN },
    ],
  ])("as %j migrates to %j", (fields, expected) => {
    const before = stored(fields);
    const { listing } = withPlace({ listing: before });
    const { suburb, city, version, updated_at } = before;
    expect(listing).toMatchObject({ ...expected, suburb, city, version, updated_at });
    expect(placeAgain(listing, gazetteer)).toBe(listing);
  });
});
