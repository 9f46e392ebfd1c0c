import { expect, test } from "vitest";
import { interpret } from "#domain/search/sentence/read.ts";
import { marketOf } from "#lambdas/search/engine/market.ts";
import { catalogueOf, home } from "#test/support/homes.ts";
import { gazetteer, read } from "#test/support/sentences.ts";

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
const catalogue = catalogueOf(
  ADDRESSES.map(([suburb, city, region]) =>
    home(suburb, { place_id: null, suburb, city, region, title: "Villa" }),
  ),
);
const market = marketOf(catalogue, gazetteer);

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
  ["ponsonby or taurnga", "Matua Ponsonby"],
  ["Northcote or Richmond, Christchurch", "Richmond"],
  ["wellington petone", "Petone"],
  ["Auckland not North Shore", "Orewa Ponsonby Remuera"],
  ["Auckland, Ponsonby", "Ponsonby"],
  ["Auckland, the Shore", "Takapuna"],
  ["Ponsonby, Auckland region", "Ponsonby"],
  ["Takapuna, North Shore, Auckland", "Takapuna"],
  ["Petone, Wellington", "Petone"],
  ["Hutt Valley, Wellington", "Petone"],
  ["north shore area", "Takapuna"],
])("%j finds %s", (text, suburbs) => {
  const { hits } = catalogue.search({
    ...interpret(text, market).filters,
    sort: "featured",
    limit: 20,
  });
  expect(hits.map(({ id }) => id).sort()).toEqual(suburbs.split(" "));
});

test.each([
  ["Hamilton or Cambridge with a pool", { place: ["Hamilton", "Cambridge"], words: ["pool"] }],
  ["Hamilton or Cambridge villa", { place: ["Hamilton", "Cambridge"], words: ["villa"] }],
  ["villa Cambridge or Hamilton", { place: ["Cambridge", "Hamilton"], words: ["villa"] }],
  ["ponsonby or grey lyn bungalows", { place: ["Ponsonby", "Grey Lynn"], words: ["bungalows"] }],
  ["Ponsonby or surrounding suburbs", { place: ["Ponsonby"] }],
  ["Cambridge, Hamilton or Tauranga", { place: ["Cambridge", "Hamilton", "Tauranga"] }],
  ["Hamilton or similar", { place: ["Hamilton"] }],
  ["pool or spa in Hamilton", { place: ["Hamilton"], words: ["pool or spa"] }],
  ["Hamilton or nearby", { place: ["Hamilton"] }],
  ["Hamilton or Hobbiton", { place: ["Hamilton"], setAside: ["Hobbiton"] }],
  ["Hamilton and a pool", { place: ["Hamilton"], words: ["pool"] }],
  ["Hamilton or not Tauranga", { place: ["Hamilton"], excludePlace: ["Tauranga"] }],
  [
    "Hamilton, not Ponsonby/Tauranga",
    { place: ["Hamilton"], excludePlace: ["Ponsonby", "Tauranga"] },
  ],
  ["Rolleston Christchurch", { place: ["Rolleston"] }],
  ["Canterbury or Otago", { place: ["Canterbury", "Otago"] }],
  ["Otago", { place: ["Otago"] }],
])("%j is read as %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});
