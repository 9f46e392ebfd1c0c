import { expect, test } from "vitest";
import { readPlainLanguage } from "#domain/search/plain-language.ts";
import { listPlaces } from "#lambdas/search/engine/places.ts";
import { catalogueOf, home } from "#test/support/homes.ts";

const ADDRESSES = [
  ["Ponsonby", "Auckland", "Auckland"],
  ["Remuera", "Auckland", "Auckland"],
  ["Takapuna", "Auckland", "Auckland"],
  ["Orewa", "Auckland", "Auckland"],
  ["Matua", "Tauranga", "Bay of Plenty"],
  ["Rototuna", "Hamilton", "Waikato"],
  ["Kelburn", "Wellington", "Wellington"],
  ["Petone", "Lower Hutt", "Wellington"],
  ["Waikanae", "Waikanae", "Wellington"],
  ["Wanaka", "Wanaka", "Otago"],
  ["Clyde", "Clyde", "Otago"],
  ["Richmond", "Christchurch", "Canterbury"],
  ["Appleby", "Richmond", "Tasman"],
];
const market = catalogueOf(
  ADDRESSES.map(([suburb, city, region]) => home(suburb, { suburb, city, region, title: "Villa" })),
);
const read = (text) => readPlainLanguage(text, listPlaces(market));

test.each([
  ["Ponsonby, Tauranga or Hamilton", "Matua Ponsonby Rototuna"],
  ["Tauranga, Ponsonby or Remuera", "Matua Ponsonby Remuera"],
  ["Wellington, Hutt Valley or Kapiti", "Kelburn Petone Waikanae"],
  ["Hutt Valley, Wellington or Kapiti", "Kelburn Petone Waikanae"],
  ["Ponsonby/Tauranga", "Matua Ponsonby"],
  ["Ponsonby & Tauranga", "Matua Ponsonby"],
  ["Ponsonby, Takapuna, Tauranga", "Matua Ponsonby Takapuna"],
  ["house in Ponsonby or apartment in Wellington", "Kelburn Ponsonby"],
  ["Wellington, Hutt Valley", "Kelburn Petone"],
  ["Wanaka, Central Otago", "Clyde Wanaka"],
  ["Orewa, North Shore", "Orewa Takapuna"],
  ["Ponsonby or Kelburn, Wellington", "Kelburn Ponsonby"],
  ["Takapuna or Auckland", "Orewa Ponsonby Remuera Takapuna"],
  ["Canterbury or Otago", "Clyde Richmond Wanaka"],
  ["Ponsonby, Waikato or Tasman", "Appleby Ponsonby Rototuna"],
  ["Richmond or Ponsonby", "Appleby Ponsonby Richmond"],
  ["Hamilton or Cambridge", "Rototuna"],
  ["Te Awamutu or Raglan or Hamilton", "Rototuna"],
  ["ponsonby or taurnga", "Ponsonby"],
  ["Auckland, Ponsonby", "Ponsonby"],
  ["Auckland, the Shore", "Takapuna"],
  ["Ponsonby, Auckland region", "Ponsonby"],
  ["Takapuna, North Shore, Auckland", "Takapuna"],
  ["Petone, Wellington", "Petone"],
  ["Hutt Valley, Wellington", "Petone"],
  ["north shore area", "Takapuna"],
])("%j finds %s", (text, suburbs) => {
  const { hits } = market.search({ ...read(text), sort: "featured", limit: 20 });
  expect(hits.map(({ id }) => id).sort()).toEqual(suburbs.split(" "));
});

test.each([
  ["Hamilton or Cambridge with a pool", { city: ["Hamilton", "Cambridge"], q: "pool" }],
  ["Hamilton or Cambridge villa", { city: ["Hamilton", "Cambridge"], q: "villa" }],
  ["villa Cambridge or Hamilton", { city: ["Cambridge", "Hamilton"], q: "villa" }],
  ["ponsonby or grey lyn bungalows", { suburb: ["Ponsonby", "grey lyn"], q: "bungalow" }],
  ["Ponsonby or surrounding suburbs", { suburb: ["Ponsonby"] }],
  ["Cambridge, Hamilton or Tauranga", { city: ["Hamilton", "Tauranga"], q: "Cambridge" }],
  ["Hamilton or similar", { city: ["Hamilton"] }],
  ["pool or spa in Hamilton", { city: ["Hamilton"], q: "pool spa" }],
  ["Hamilton or nearby", { city: ["Hamilton"] }],
  ["Hamilton and a pool", { city: ["Hamilton"], q: "pool" }],
  ["Hamilton or not Tauranga", { city: ["Hamilton"], q: "not Tauranga" }],
  ["Hamilton, not Ponsonby/Tauranga", { city: ["Hamilton"], q: "not Ponsonby Tauranga" }],
  ["Canterbury or Otago", { regions: ["Canterbury", "Otago"] }],
  ["Otago", { region: "Otago" }],
])("%j is read as %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});
